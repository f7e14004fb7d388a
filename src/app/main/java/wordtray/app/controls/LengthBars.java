package wordtray.app.controls;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import wordtray.core.coach.Breakdown;
import wordtray.text.Messages;

/** Words found against words possible, with a bar for each length. */
public final class LengthBars extends GridPane {
    private static final int MOST_ROWS = 12;

    public LengthBars(List<Breakdown.Length> lengths, Messages messages) {
        getStyleClass().add("length-bars");
        lengths.stream().limit(MOST_ROWS).forEach(length -> {
            Label letters = new Label(messages.get("lengths.letters", length.letters()));
            ProgressBar bar = new ProgressBar((double) length.found() / length.possible());
            Label count = new Label(messages.get("outOf", length.found(), length.possible()));
            letters.setLabelFor(bar);
            count.getStyleClass().add("quiet");
            bar.setMaxWidth(Double.MAX_VALUE);
            setHgrow(bar, Priority.ALWAYS);
            setHalignment(count, HPos.RIGHT);
            addRow(getRowCount(), letters, bar, count);
        });
    }
}
