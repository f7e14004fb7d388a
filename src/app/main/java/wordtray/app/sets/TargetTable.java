package wordtray.app.sets;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.converter.DefaultStringConverter;
import wordtray.app.controls.Columns;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** What was understood of a list. A target or a clue is edited in place, and a row whose text is emptied is removed. */
final class TargetTable extends TableView<TargetRow> {
    TargetTable(DraftViewModel draft, Messages messages) {
        setId("table");
        setEditable(true);
        setAccessibleText(messages.get("sets.words"));
        setPlaceholder(new Label());
        getSelectionModel().setCellSelectionEnabled(true);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getStyleClass().add("target-table");
        TableColumn<TargetRow, String> text = column(messages.get("column.word"), 130, TargetRow::text);
        TableColumn<TargetRow, String> clue = column(messages.get("column.clue"), 220, TargetRow::clue);

        text.setOnEditCommit(edit -> draft.edit(
                edit.getRowValue(), edit.getNewValue(), edit.getRowValue().ownClue()));
        clue.setOnEditCommit(
                edit -> draft.edit(edit.getRowValue(), edit.getRowValue().text(), edit.getNewValue()));
        TableColumn<TargetRow, String> board = column(
                messages.get("column.board"),
                220,
                row -> Stream.of(
                                row.board() == 0 ? "" : Integer.toString(row.board()),
                                row.problem().isEmpty() ? "" : "⚠ " + row.problem())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("   ")));
        board.setEditable(false);
        getColumns().setAll(List.of(text, clue, board));
        clue.getStyleClass().add("clue");
        setRowFactory(_ -> row());
        Nodes.whileShown(this, _ -> draft.rows().subscribe(rows -> getItems().setAll(rows)));
    }

    /** A clue that the game made looks unlike the teacher's own, and a row with a problem is tinted. */
    private static TableRow<TargetRow> row() {
        TableRow<TargetRow> row = new TableRow<>();
        Nodes.styleWhen(
                row, "made-clue", row.itemProperty().map(item -> item.ownClue().isEmpty()));
        Nodes.styleWhen(
                row, "flagged", row.itemProperty().map(item -> !item.problem().isEmpty()));
        return row;
    }

    private static TableColumn<TargetRow, String> column(
            String title, double width, Function<TargetRow, String> value) {
        TableColumn<TargetRow, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellFactory(_ -> new EditedCell());
        Columns.fill(column, value);
        return column;
    }

    /** It wraps its text, and keeps what was typed when the focus moves on, which the standard cell throws away. */
    private static final class EditedCell extends TextFieldTableCell<TargetRow, String> {
        EditedCell() {
            super(new DefaultStringConverter());
            setWrapText(true);
            focusWithinProperty().subscribe((_, within) -> {
                if (!within && isEditing()) {
                    cancelEdit();
                }
            });
            addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ESCAPE && getGraphic() instanceof TextField field) {
                    field.setText(getItem());
                }
            });
        }

        /** A row asks for its cells' heights without their widths, and a cell's skin takes its bottom padding twice. */
        @Override
        protected double computePrefHeight(double width) {
            return super.computePrefHeight(getTableColumn().getWidth())
                    + 2 * getPadding().getBottom();
        }

        @Override
        public void cancelEdit() {
            if (isEditing()
                    && getGraphic() instanceof TextField field
                    && !field.getText().equals(getItem())) {
                commitEdit(field.getText());
            } else {
                super.cancelEdit();
            }
        }
    }
}
