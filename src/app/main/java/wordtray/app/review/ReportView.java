package wordtray.app.review;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import wordtray.app.scene.Nodes;

/** Binds {@code Report.fxml}. */
public final class ReportView {
    private final ReportViewModel model;
    private final Node grid;

    @FXML
    private BorderPane gridPlace;

    public ReportView(ReportViewModel model, Node grid) {
        this.model = model;
        this.grid = grid;
    }

    public ReportViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        gridPlace.setCenter(grid);
        Nodes.focusWhenShown(grid.lookup("#pupils"));
    }

    @FXML
    void backToParty() {
        model.backToParty();
    }

    @FXML
    void goHome() {
        model.goHome();
    }
}
