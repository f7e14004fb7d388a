package wordtray.app.home;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Tile.Caption;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.party.Seats;
import wordtray.core.players.Player;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.puzzle.Trail;
import wordtray.core.puzzle.TrailProgress;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Level;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.history.ResultService;
import wordtray.service.words.PracticeService;
import wordtray.text.Messages;

/** What Home says of the player today: their level, their place on the trail and what to practise. */
public final class TodayViewModel {
    private final StringProperty level = new SimpleStringProperty("");
    private final ObjectProperty<Integer> chapter = new SimpleObjectProperty<>(1);
    private final ObjectProperty<Caption> trail = new SimpleObjectProperty<>(Caption.NONE);
    private final ObjectProperty<Caption> practice = new SimpleObjectProperty<>(Caption.NONE);
    private final Player player;
    private final Language language;
    private final PracticeService practising;
    private final ResultService results;
    private final DealService dealing;
    private final Tasks tasks;
    private final Messages messages;

    public TodayViewModel(
            Player player,
            Language language,
            PracticeService practising,
            ResultService results,
            DealService dealing,
            Tasks tasks,
            Messages messages) {
        this.player = player;
        this.language = language;
        this.practising = practising;
        this.tasks = tasks;
        this.messages = messages;
        this.results = results;
        this.dealing = dealing;
    }

    /** Reads what it shows. The parts take turns, which leaves a processor for the window. */
    public void load() {
        tasks.run(() -> practising.trail(language), this::showTrail);
        tasks.run(results::recentLadders, ladders -> {
            showLevel(ladders);
            tasks.run(this::readPractice, practice::set);
        });
    }

    @Bound
    public String greeting() {
        return player.name().isEmpty() ? messages.get("home.ready") : messages.get("home.ready.named", player.name());
    }

    @Bound
    public ObservableValue<String> level() {
        return level;
    }

    /** The chapter of the trail that the player has come to. */
    public ObservableValue<Integer> chapter() {
        return chapter;
    }

    public ObservableValue<Caption> trail() {
        return trail;
    }

    public Caption together() {
        return new Caption(messages.get("home.together"), messages.get("home.together.seats", Seats.MOST));
    }

    public ObservableValue<Caption> practice() {
        return practice;
    }

    private void showLevel(List<Ladder> ladders) {
        if (ladders.isEmpty() || player.child()) {
            level.set(messages.get(player.child() ? "home.child" : "home.tagline"));
            return;
        }
        Ladder usual = Ladder.meanOf(ladders);
        level.set(usual.next()
                .map(next -> messages.get(
                        usual.level() == Level.NONE ? "home.level.none" : "home.level",
                        messages.results().level(usual.level()),
                        usual.shortfall(),
                        messages.games().strength(next.rival())))
                .orElse(messages.get("home.level.top")));
    }

    private void showTrail(TrailProgress progress) {
        int current = Trail.chapterOf(progress.next().orElse(Trail.LENGTH));
        chapter.set(current);
        trail.set(new Caption(
                messages.get("trail.chapter", current),
                messages.get("trail.stars", progress.allStars(), Trail.LENGTH * Puzzle.STARS)));
    }

    @Blocking
    private Caption readPractice() {
        int due = dealing.dueForPractice();
        if (due > 0) {
            return new Caption(messages.get("home.practice"), messages.get("home.practice.due", due));
        }
        return practising.lessons(language).stream()
                .findFirst()
                .map(lesson -> new Caption(
                        messages.get("lesson.cost." + lesson.habit(), lesson.cost()),
                        messages.get(
                                practising.isDoneToday(lesson, language)
                                        ? "home.practice.done"
                                        : "home.practice.short")))
                .orElse(new Caption(messages.get("home.practice"), messages.get("home.practice.none")));
    }
}
