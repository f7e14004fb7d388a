package wordtray.app.trail;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.FreshPuzzle;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.TrailProgress;
import wordtray.lexicon.language.Language;
import wordtray.service.words.PracticeService;
import wordtray.text.Messages;

/** The player's way along the trail of their language. */
public final class TrailViewModel {

    private final ObjectProperty<Optional<TrailProgress>> progress = new SimpleObjectProperty<>(Optional.empty());
    private final Language language;
    private final Messages messages;
    private final Navigator navigator;

    public TrailViewModel(
            Language language, PracticeService practice, Tasks tasks, Messages messages, Navigator navigator) {
        this.language = language;
        this.messages = messages;
        this.navigator = navigator;
        tasks.run(() -> practice.trail(language), read -> progress.set(Optional.of(read)));
    }

    @Bound
    public String language() {
        return messages.name(language);
    }

    /** Nothing until it has been read. */
    public ObservableValue<Optional<TrailProgress>> progress() {
        return progress;
    }

    public void play(int number) {
        navigator.play(new TrailPuzzle(number));
    }

    @Bound
    public void playNext() {
        navigator.play(TrailPuzzle.NEXT);
    }

    public void playFresh(Difficulty difficulty) {
        navigator.play(new FreshPuzzle(difficulty));
    }
}
