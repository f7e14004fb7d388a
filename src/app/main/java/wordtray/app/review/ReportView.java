package wordtray.app.review;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;

/** Binds {@code Report.fxml}. */
public final class ReportView {

    @Bound
    private final ReportViewModel model;

    private final Node grid;

    @FXML
    private BorderPane gridPlace;

    public ReportView(ReportViewModel model, Node grid) {
        this.model = model;
        this.grid = grid;
    }

    @FXML
    void initialize() {
        gridPlace.setCenter(grid);
        Nodes.focusWhenShown(grid.lookup("#pupils"));
    }
}
