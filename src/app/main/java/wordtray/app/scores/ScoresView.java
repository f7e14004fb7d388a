package wordtray.app.scores;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wordtray.app.common.Views;
import wordtray.data.store.ScoreTable;

/** Binds {@code Scores.fxml}. */
public final class ScoresView {
    private final ScoresViewModel model;

    @FXML
    private Button home;

    @FXML
    private Label empty;

    @FXML
    private Pane tables;

    public ScoresView(ScoresViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Views.wayBack(home, model::goHome);
        Views.showWhen(empty, model.emptyProperty());
        model.tables().subscribe(this::showTables);
        showTables();
    }

    private void showTables() {
        tables.getChildren()
                .setAll(model.tables().stream().map(ScoresView::card).toList());
    }

    private static Node card(ScoreTable table) {
        Label name = new Label(table.kind().name());
        name.getStyleClass().add("heading");
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label details = new Label(table.kind().details());
        details.getStyleClass().add("quiet");
        HBox title = new HBox(name, details);
        title.getStyleClass().add("phrase");
        VBox card = new VBox(title, new Podium(table, 0));
        card.getStyleClass().addAll("card", "score-table");
        return card;
    }
}
