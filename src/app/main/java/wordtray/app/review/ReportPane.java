package wordtray.app.review;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Columns;
import wordtray.app.controls.FileDialogs;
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
        FlowPane actions = new FlowPane(print, export, again);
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
        TableColumn<TargetReport.Pupil, Integer> found = new TableColumn<>("✓");
        Columns.fill(found, pupil -> pupil.marks().size() - pupil.missed().size());
        grid.getColumns().setAll(List.of(name, found));
        report.words().forEach(word -> grid.getColumns().add(column(word, report.tries(word))));
        grid.getItems().setAll(report.pupils());
    }

    private TableColumn<TargetReport.Pupil, String> column(TargetReport.Word word, List<String> tries) {
        TableColumn<TargetReport.Pupil, String> column =
                new TableColumn<>(word.target().written() + "\n" + word.found() + " / " + word.played() + "\n"
                        + tries.stream().limit(MOST_TRIES).collect(Collectors.joining(", ")));
        Columns.fill(
                column,
                pupil -> pupil.markOf(word)
                        .map(mark -> (mark.found() ? "✓ " : "× ") + String.join(", ", mark.tried()))
                        .orElse(""));
        return column;
    }

    private Button button(String id, String key, Runnable action) {
        Button button = new Button(messages.get(key));
        button.setId(id);
        button.setOnAction(_ -> action.run());
        return button;
    }
}
