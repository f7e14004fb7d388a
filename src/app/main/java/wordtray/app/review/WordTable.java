package wordtray.app.review;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import org.jspecify.annotations.Nullable;

/** One of the review's two tables, which is showing while its tab is selected. */
record WordTable<T>(TableView<T> table, ToggleButton tab) {
    /** Tells of the selected row while the table shows, and goes back to the first when a filter changes. */
    void bind(WordRows<T> rows, Consumer<@Nullable T> select, List<ObservableValue<?>> filters) {
        TableView.TableViewSelectionModel<T> selection = table.getSelectionModel();
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setSortPolicy(_ -> {
            rows.sortBy(table.getComparator());
            table.scrollTo(0);
            return true;
        });
        table.setItems(rows.shown());
        tab.setOnMouseClicked(_ -> table.requestFocus());
        table.visibleProperty().bind(tab.selectedProperty());
        selection.selectFirst();
        filters.forEach(filter -> filter.subscribe((_, _) -> Platform.runLater(() -> {
            selection.clearAndSelect(0);
            table.scrollTo(0);
        })));
        Runnable showSelected = () -> {
            if (tab.isSelected()) {
                select.accept(selection.getSelectedItem());
            }
        };
        selection.selectedItemProperty().subscribe(_ -> showSelected.run());
        tab.selectedProperty().subscribe(_ -> showSelected.run());
    }
}
