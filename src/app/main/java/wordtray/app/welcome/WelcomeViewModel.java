package wordtray.app.welcome;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.EntryRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.round.Feedback;
import wordtray.app.round.Speller;
import wordtray.core.board.Trace;
import wordtray.core.round.Entry;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.words.Answer;
import wordtray.data.game.Demonstration;

/** The first run: a word is traced, and then the player tries one. No clock runs, and nothing is stored. */
public final class WelcomeViewModel {
    public enum Step {
        WATCH,
        TRY,
        DONE
    }

    private final ReadOnlyObjectWrapper<Step> step = new ReadOnlyObjectWrapper<>(Step.WATCH);
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final Demonstration demonstration;
    private final Navigator navigator;
    private final Speller speller;

    public WelcomeViewModel(Demonstration demonstration, Navigator navigator) {
        this.demonstration = demonstration;
        this.navigator = navigator;
        this.speller = new Speller(demonstration.puzzle(), new Words());
    }

    public Demonstration demonstration() {
        return demonstration;
    }

    public Speller speller() {
        return speller;
    }

    public Navigator navigator() {
        return navigator;
    }

    public ReadOnlyObjectProperty<Step> stepProperty() {
        return step.getReadOnlyProperty();
    }

    /** Null until a word has been entered. */
    public ReadOnlyObjectProperty<Feedback> feedbackProperty() {
        return feedback.getReadOnlyProperty();
    }

    public ObservableValue<String> title() {
        return step.map(now -> Messages.say("welcome." + now));
    }

    public ObservableValue<String> advice() {
        return step.map(now -> Messages.say(
                "welcome." + now + ".about", capitals(demonstration.shown()), capitals(demonstration.suggested())));
    }

    /** The player need not wait for their turn. */
    public void takeOver() {
        if (step.get() == Step.WATCH) {
            step.set(Step.TRY);
            speller.cancel();
        }
    }

    private static String capitals(Answer answer) {
        return answer.text().toUpperCase(Locale.ROOT);
    }

    private final class Words implements Speller.Judge {
        @Override
        public boolean isListening() {
            return true;
        }

        @Override
        public void traced(Trace trace) {
            typed(demonstration.puzzle().board().spell(trace), trace);
        }

        @Override
        public void typed(String text, Trace lit) {
            if (text.isBlank()) {
                return;
            }
            Puzzle puzzle = demonstration.puzzle();
            Ruling ruling = new Referee(puzzle).judge(text);
            feedback.set(new Feedback(List.of(EntryRow.of(new Entry(ruling, Duration.ZERO), puzzle)), lit));
            if (ruling.isAccepted()) {
                step.set(step.get() == Step.WATCH ? Step.TRY : Step.DONE);
            }
        }
    }
}
