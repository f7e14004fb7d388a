package wordtray.app.review;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** The page of a review that lists each pupil's missed targets. */
public final class ReportPane extends ScrollPane {
    public ReportPane(ReportViewModel model, Messages messages) {
        Button export = new Button(messages.get("history.export"), new FontIcon(Feather.DOWNLOAD));
        export.setId("export");
        export.setOnAction(_ -> FileDialogs.save(this, export.getText(), messages.get("report.file"))
                .ifPresent(model::export));
        VBox pupils = new VBox();
        pupils.setId("pupils");
        pupils.getStyleClass().add("rows");
        VBox page = new VBox(export, pupils);
        page.getStyleClass().add("lessons");
        setContent(page);
        setFitToWidth(true);
        setFocusTraversable(true);
        setAccessibleText(messages.get("report.footer"));
        Nodes.whileShown(
                this, _ -> model.lines().subscribe(lines -> pupils.getChildren().setAll(rows(lines))));
    }

    private static List<Node> rows(List<ReportViewModel.Line> lines) {
        return lines.stream().map(ReportPane::row).toList();
    }

    private static Node row(ReportViewModel.Line line) {
        HBox who = new HBox(Labels.of(line.name(), "holder"), Labels.fixed(line.score(), "date"));
        who.getStyleClass().add("phrase");
        Label missed = Labels.of(line.missed(), "missed-targets");
        missed.setWrapText(true);
        VBox row = new VBox(who, missed);
        row.getStyleClass().add("pupil");
        return row;
    }
}
