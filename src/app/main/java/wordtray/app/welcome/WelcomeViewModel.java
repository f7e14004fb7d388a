package wordtray.app.welcome;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.WordBuilder;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.core.board.Trace;
import wordtray.core.game.Targets;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Demonstration;
import wordtray.text.Messages;

/** The first run: a word is traced, and then the player tries one. No clock runs, and nothing is stored. */
public final class WelcomeViewModel {
    public enum Step {
        WATCH,
        TRY,
        DONE
    }

    private final ReadOnlyObjectWrapper<Step> step = new ReadOnlyObjectWrapper<>(Step.WATCH);
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final ObservableValue<Boolean> done = step.isEqualTo(Step.DONE);
    private final Messages messages;
    private final Demonstration demonstration;
    private final Navigator navigator;
    private final WordBuilder builder;

    public WelcomeViewModel(Demonstration demonstration, Messages messages, Navigator navigator) {
        this.messages = messages;
        this.demonstration = demonstration;
        this.navigator = navigator;
        this.builder = new WordBuilder(demonstration.solved(), Targets.NONE, new Words());
    }

    public Demonstration demonstration() {
        return demonstration;
    }

    public WordBuilder builder() {
        return builder;
    }

    public ReadOnlyObjectProperty<Step> stepProperty() {
        return step.getReadOnlyProperty();
    }

    /** Null until a word has been entered. */
    public ReadOnlyObjectProperty<Feedback> feedbackProperty() {
        return feedback.getReadOnlyProperty();
    }

    @Bound
    public ObservableValue<String> title() {
        return step.map(now -> messages.get("welcome." + now));
    }

    @Bound
    public ObservableValue<String> advice() {
        return step.map(now -> messages.get(
                "welcome." + now + ".about", capitals(demonstration.shown()), capitals(demonstration.suggested())));
    }

    @Bound
    public ObservableValue<String> wayOut() {
        return done.map(is -> messages.get(is ? "home" : "welcome.skip"));
    }

    @Bound
    public ObservableValue<Boolean> done() {
        return done;
    }

    @Bound
    public void play() {
        navigator.play();
    }

    @Bound
    public void goHome() {
        navigator.go(Destination.HOME);
    }

    /** The player need not wait for their turn. */
    public void takeOver() {
        if (step.get() == Step.WATCH) {
            step.set(Step.TRY);
            builder.cancel();
        }
    }

    private static String capitals(Answer answer) {
        return answer.text().toUpperCase(Locale.ROOT);
    }

    private final class Words implements WordBuilder.Judge {
        @Override
        public boolean isListening() {
            return true;
        }

        @Override
        public void traced(Trace trace) {
            typed(demonstration.solved().board().spell(trace), trace);
        }

        @Override
        public void typed(String text, Trace lit) {
            if (text.isBlank()) {
                return;
            }
            SolvedBoard solved = demonstration.solved();
            Ruling ruling = new Referee(solved).judge(text);
            feedback.set(new Feedback(List.of(EntryRow.of(new Entry(ruling, Duration.ZERO), solved, messages)), lit));
            if (ruling.isAccepted()) {
                step.set(step.get() == Step.WATCH ? Step.TRY : Step.DONE);
            }
        }
    }
}
