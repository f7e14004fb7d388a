package wordtray.app.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.coach.Family;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.Stems;
import wordtray.core.mode.LessonPuzzle;
import wordtray.core.mode.Round;
import wordtray.core.round.Scorecard;
import wordtray.lexicon.language.Language;
import wordtray.service.words.PracticeService;
import wordtray.text.Messages;

/** The missed everyday words of a round by their families, and the habit that has cost the most of late. */
public final class FamiliesViewModel {
    private final ObjectProperty<List<Family>> families = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Lesson>> lesson = new SimpleObjectProperty<>(Optional.empty());
    private final PracticeService practice;
    private final Messages messages;
    private final Navigator navigator;

    public FamiliesViewModel(
            Round round,
            ObservableValue<Optional<Stems>> stems,
            PracticeService practice,
            Tasks tasks,
            Messages messages,
            Navigator navigator) {
        this.practice = practice;
        this.messages = messages;
        this.navigator = navigator;
        Scorecard card = round.scorecard();
        stems.subscribe(known -> known.ifPresent(now -> {
            families.set(Family.of(card.everydayMissed(), card.found(), now));
            tasks.run(
                    () -> practice.lessons(Language.of(round.game().language())),
                    all -> lesson.set(all.stream().findFirst()));
        }));
    }

    public ObservableValue<List<Family>> families() {
        return families;
    }

    public ObservableValue<Optional<Lesson>> lesson() {
        return lesson;
    }

    /** Whether the habit costs less than it did, or nothing if it is too soon to say. */
    public String trend(Lesson shown) {
        return shown.before().stream()
                .mapToObj(before -> messages.get(shown.cost() < before ? "lesson.better" : "lesson.before", before))
                .findFirst()
                .orElse(messages.get("lesson.about." + shown.habit()));
    }

    @Bound
    public void practise() {
        lesson.get().ifPresent(shown -> navigator.play(new LessonPuzzle(shown.habit(), practice.today())));
    }
}
