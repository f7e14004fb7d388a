package wordtray.app.round;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.VerdictMark;
import wordtray.text.Messages;

/** A line of the round's list: a mark, the word, and its points or the reason for none. */
final class EntryCell extends ListCell<EntryRow> {
    private final FontIcon mark = new FontIcon();
    private final Label word = new Label();
    private final Label outcome = new Label();
    private final HBox line = new HBox(mark, word, outcome);

    private final Messages messages;

    EntryCell(Messages messages) {
        this.messages = messages;
        line.getStyleClass().add("entry-line");
        word.getStyleClass().add("word");
        outcome.getStyleClass().add("outcome");
        word.setMaxWidth(Double.MAX_VALUE);
        outcome.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(word, Priority.ALWAYS);
        // With no width of its own, a long word is cut short and brings no scroll bar.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable EntryRow row, boolean empty) {
        super.updateItem(row, empty);
        VerdictMark.show(row, mark, line, messages);
        setGraphic(row == null ? null : line);
        setAccessibleText(row == null ? null : row.spelling() + ", " + row.outcome());
        if (row != null) {
            word.setText(row.spelling());
            outcome.setText(row.outcome());
        }
    }
}
