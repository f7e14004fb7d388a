package wordtray.app.controls;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import org.jspecify.annotations.Nullable;

/** Fills table columns from plain immutable rows. */
public final class Columns {
    private Columns() {}

    /** Shows a value as it prints. */
    public static <R, V> void fill(TableColumn<R, V> column, Function<R, V> value) {
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setReorderable(false);
    }

    /** Sorts by a value, and shows some text for it. */
    public static <R, V> void fill(TableColumn<R, V> column, Function<R, V> value, Function<V, String> text) {
        fill(column, value);
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? null : text.apply(item));
            }
        });
    }
}
