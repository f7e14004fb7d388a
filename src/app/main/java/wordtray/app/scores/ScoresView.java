package wordtray.app.scores;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wordtray.core.history.ScoreTable;
import wordtray.text.Messages;

/** Binds {@code Scores.fxml}. */
public final class ScoresView {
    private final ScoresViewModel model;
    private final Messages messages;

    @FXML
    private Pane tables;

    public ScoresView(ScoresViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    public ScoresViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {

        model.tables().subscribe(this::showTables);
        showTables();
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    private void showTables() {
        tables.getChildren().setAll(model.tables().stream().map(this::card).toList());
    }

    private Node card(ScoreTable table) {
        Label name = new Label(messages.games().name(table.kind()));
        name.getStyleClass().add("heading");
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label details = new Label(messages.games().details(table.kind()));
        details.getStyleClass().add("quiet");
        HBox title = new HBox(name, details);
        title.getStyleClass().add("phrase");
        VBox card = new VBox(title, new Podium(table, 0, messages));
        card.getStyleClass().addAll("card", "score-table");
        return card;
    }
}
