package wordtray.app.review;

import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.common.EntryRow;
import wordtray.app.common.Marks;
import wordtray.app.common.Messages;

/** An entry's mark, and the reason if it scored nothing. */
final class VerdictCell extends TableCell<EntryRow, EntryRow> {
    private final FontIcon mark = new FontIcon();

    @Override
    protected void updateItem(@Nullable EntryRow row, boolean empty) {
        super.updateItem(row, empty);
        Marks.show(row, mark, this);
        setGraphic(row == null ? null : mark);
        if (row == null) {
            setText(null);
        } else {
            setText(row.isAccepted() ? Messages.say("review.accepted") : row.outcome());
        }
    }
}
