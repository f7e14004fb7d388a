package wordtray.app.review;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds {@code Report.fxml}. */
public final class ReportView {

    @Bound
    private final ReportViewModel model;

    private final Messages messages;

    @FXML
    private BorderPane gridPlace;

    public ReportView(ReportViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Node grid = new ReportPane(model, messages);
        gridPlace.setCenter(grid);
        Nodes.focusWhenShown(grid.lookup("#pupils"));
    }
}
