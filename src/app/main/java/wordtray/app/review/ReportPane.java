package wordtray.app.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wordtray.app.controls.Columns;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;
import wordtray.core.party.TargetReport;
import wordtray.text.Messages;

/**
 * A class's report: a grid of its pupils by the targets, with the hardest first and the wrong spellings that were
 * tried.
 */
public final class ReportPane extends VBox {
    private static final int MOST_TRIES = 3;

    private final TableView<TargetReport.Pupil> grid = new TableView<>();
    private final Messages messages;

    public ReportPane(ReportViewModel model, Messages messages) {
        this.messages = messages;
        Button print = button(
                "printReport",
                "print.save",
                () -> FileDialogs.save(
                                this,
                                messages.get("print.save"),
                                messages.get("report.file").replace(".csv", ".pdf"))
                        .ifPresent(model::print));
        Button export = button(
                "export",
                "history.export",
                () -> FileDialogs.save(this, messages.get("history.export"), messages.get("report.file"))
                        .ifPresent(model::export));
        Button again = button("nextSet", "report.nextSet", model::makeNextSet);
        again.getStyleClass().add("accent");
        Label key = Labels.of(messages.get("report.key"), "date");
        FlowPane actions = new FlowPane(again, print, export, key);
        actions.getStyleClass().add("report-actions");
        grid.setId("pupils");
        grid.getStyleClass().add("report-grid");
        grid.setAccessibleText(messages.get("report.footer"));
        grid.setPlaceholder(new Label(messages.get("winner.nobody")));
        grid.setPrefHeight(0);
        setVgrow(grid, Priority.ALWAYS);
        getChildren().addAll(grid, actions);
        Nodes.whileShown(
                this,
                _ -> model.report().subscribe(report -> {
                    show(report);
                    print.setDisable(report.pupils().isEmpty());
                    again.setDisable(report.missed().isEmpty());
                }));
    }

    private void show(TargetReport report) {
        TableColumn<TargetReport.Pupil, String> name = new TableColumn<>(messages.get("column.name"));
        Columns.fill(name, pupil -> messages.games().name(pupil.who()));
        name.setComparator(messages.alphabetical());
        name.getStyleClass().add("word");
        name.setCellFactory(_ -> new NameCell());
        TableColumn<TargetReport.Pupil, TargetReport.Pupil> found = new TableColumn<>("✓");
        Columns.fill(
                found,
                pupil -> pupil,
                pupil -> messages.get("outOf", pupil.found(), pupil.marks().size()));
        found.setComparator(Comparator.comparingInt(TargetReport.Pupil::found));
        found.getStyleClass().add("quiet");
        grid.getColumns().setAll(List.of(name, found));
        report.words().forEach(word -> grid.getColumns().add(column(word, report.tries(word))));
        grid.getItems().setAll(report.pupils());
    }

    /** Its heading has the word, how many found it, and its commonest wrong spelling. */
    private TableColumn<TargetReport.Pupil, TargetReport.Pupil> column(TargetReport.Word word, List<String> tries) {
        TableColumn<TargetReport.Pupil, TargetReport.Pupil> column = new TableColumn<>(String.join(
                "\n",
                word.target().written(),
                messages.get("outOf", word.found(), word.played()),
                tries.isEmpty() ? " " : "× " + tries.getFirst()));
        Columns.fill(column, pupil -> pupil);
        column.setComparator(Comparator.comparing(
                pupil -> pupil.markOf(word).filter(TargetReport.Mark::found).isPresent()));
        column.setCellFactory(_ -> new MarkCell(word));
        return column;
    }

    private Button button(String id, String key, Runnable action) {
        Button button = new Button(messages.get(key));
        button.setId(id);
        button.setOnAction(_ -> action.run());
        return button;
    }

    /** It stays in sight when the grid is scrolled sideways. */
    private final class NameCell extends TableCell<TargetReport.Pupil, String> {
        NameCell() {
            getStyleClass().add("pinned");
            setViewOrder(-1);
            textProperty().bind(itemProperty());
            grid.lookupAll(".scroll-bar").stream()
                    .map(ScrollBar.class::cast)
                    .filter(bar -> bar.getOrientation() == Orientation.HORIZONTAL)
                    .forEach(bar -> translateXProperty().bind(bar.valueProperty()));
        }
    }

    private final class MarkCell extends TableCell<TargetReport.Pupil, TargetReport.Pupil> {
        private final TargetReport.Word word;

        MarkCell(TargetReport.Word word) {
            this.word = word;
        }

        @Override
        protected void updateItem(TargetReport.@Nullable Pupil pupil, boolean empty) {
            super.updateItem(pupil, empty);
            Optional<TargetReport.Mark> mark = Optional.ofNullable(pupil).flatMap(shown -> shown.markOf(word));
            setText(mark.map(made -> messages.results().mark(made, MOST_TRIES)).orElse(null));
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("missed"),
                    mark.filter(made -> !made.found()).isPresent());
        }
    }
}
