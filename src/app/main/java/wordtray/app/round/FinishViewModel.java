package wordtray.app.round;

import java.time.Duration;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
import wordtray.core.mode.Round;
import wordtray.text.Messages;

/** The question of whether to finish. It stands beside the round, which goes on meanwhile. */
public final class FinishViewModel {
    /** With more time left than this, Finish may have been a slip. */
    private static final Duration PLENTY = Duration.ofSeconds(30);

    private final StringProperty question = new SimpleStringProperty("");
    private final StringProperty refusal = new SimpleStringProperty("");
    private final ObservableValue<Boolean> asking = question.isNotEmpty();
    private final RoundViewModel round;
    private final Messages messages;

    public FinishViewModel(RoundViewModel round, Messages messages) {
        this.round = round;
        this.messages = messages;
        round.phaseProperty().subscribe((before, _) -> {
            if (before != RoundViewModel.Phase.SHAKING) {
                goOn();
            }
        });
        round.scorecardProperty().subscribe((before, now) -> {
            goOn();
            if (now.isCleared() && !before.isCleared()) {
                ask(messages.get("finish.cleared", now.missed().size()), "finish.goOn");
            }
        });
    }

    /** Asks first, once, if finishing would throw something away. */
    @Bound
    public void finish() {
        Round now = round.snapshot();
        if (asking().getValue()
                || round.timeUp().getValue()
                || now.scorecard().missed().isEmpty()) {
            round.finish();
        } else if (now.timeLeft().compareTo(PLENTY) > 0) {
            ask(messages.get("finish.early"), "finish.keep");

        } else {
            round.finish();
        }
    }

    @Bound
    public void goOn() {
        question.set("");
    }

    @Bound
    public ObservableValue<Boolean> asking() {
        return asking;
    }

    @Bound
    public ObservableValue<String> question() {
        return question;
    }

    /** The answer that goes on with the round. */
    @Bound
    public ObservableValue<String> refusal() {
        return refusal;
    }

    private void ask(String text, String refusalKey) {
        refusal.set(messages.get(refusalKey));
        question.set(text);
    }
}
