package wordtray.app.round;

import java.time.Duration;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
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
    public void finish() {
        Round now = round.snapshot();
        if (isAsking() || round.isTimeUp() || now.scorecard().missed().isEmpty()) {
            round.finish();
        } else if (now.timeLeft().compareTo(PLENTY) > 0) {
            ask(messages.get("finish.early"), "finish.keep");

        } else {
            round.finish();
        }
    }

    public void goOn() {
        question.set("");
    }

    public ObservableValue<Boolean> askingProperty() {
        return asking;
    }

    public boolean isAsking() {
        return asking.getValue();
    }

    public ObservableValue<String> questionProperty() {
        return question;
    }

    public String getQuestion() {
        return question.getValue();
    }

    /** The answer that goes on with the round. */
    public ObservableValue<String> refusalProperty() {
        return refusal;
    }

    public String getRefusal() {
        return refusal.getValue();
    }

    private void ask(String text, String refusalKey) {
        refusal.set(messages.get(refusalKey));
        question.set(text);
    }
}
