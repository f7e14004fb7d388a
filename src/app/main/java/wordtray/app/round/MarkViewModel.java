package wordtray.app.round;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.Round;
import wordtray.core.rivals.Ladder;
import wordtray.text.Messages;

/** The next rival's mark while a timed round is played alone, and the moment that one is passed. */
public final class MarkViewModel {
    private final ObjectProperty<Optional<Ladder>> rungs = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Optional<Ladder>> ladder;
    private final Messages messages;

    public MarkViewModel(RoundViewModel round, Tasks tasks, Messages messages) {
        this.messages = messages;
        this.ladder = rungs.flatMap(known ->
                round.scorecardProperty().map(card -> known.map(start -> new Ladder(card.score(), start.rungs()))));
        Round start = round.snapshot();
        if (start.opponents().isEmpty()) {
            tasks.run(start::ladder, rungs::set);
        }
    }

    /** Nothing until the rivals have played the board, or if there is no comparing with them. */
    public ObservableValue<Optional<Ladder>> ladder() {
        return ladder;
    }

    public String passed(Ladder now) {
        return now.reached()
                .map(rung -> messages.get("mark.passed", messages.games().strength(rung.rival())))
                .orElse("");
    }

    public String ahead(Ladder now) {
        return now.next()
                .map(rung -> messages.get(
                        "mark.next", now.shortfall(), messages.games().strength(rung.rival())))
                .orElse("");
    }
}
