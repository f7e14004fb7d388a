package wordtray.app.review;

import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.VerdictMark;
import wordtray.text.Messages;

/** An entry's mark, and the reason if it scored nothing. */
final class VerdictCell extends TableCell<EntryRow, EntryRow> {
    private final FontIcon mark = new FontIcon();

    private final Messages messages;

    VerdictCell(Messages messages) {
        this.messages = messages;
    }

    @Override
    protected void updateItem(@Nullable EntryRow row, boolean empty) {
        super.updateItem(row, empty);
        VerdictMark.show(row, mark, this, messages);
        setGraphic(row == null ? null : mark);
        if (row == null) {
            setText(null);
        } else {
            setText(row.isAccepted() ? messages.get("review.accepted") : row.outcome());
        }
    }
}
