package wordtray.app.scores;

import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds {@code Ranking.fxml}. */
public final class RankingView {
    private final RankingViewModel model;
    private final Effects effects;
    private final Messages messages;

    @FXML
    private BorderPane root;

    @FXML
    private Label heading;

    @FXML
    private TextField name;

    public RankingView(RankingViewModel model, Effects effects, Messages messages) {
        this.messages = messages;
        this.effects = effects;
        this.model = model;
    }

    public RankingViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {

        model.tableProperty().subscribe(table -> root.setCenter(new Podium(table, model.place(), messages)));
        name.textProperty().bindBidirectional(model.nameProperty());
        Labels.name(name, messages.get("scores.name"));

        Nodes.styleWhen(root, "asking", model.askingProperty());
        model.askingProperty().subscribe(asking -> {
            if (asking && model.isJustPlayed()) {
                Platform.runLater(this::congratulate);
            }
        });
    }

    private void congratulate() {
        if (root.getScene() != null) {
            name.requestFocus();
            // The confetti needs to know where the card is, which may be before its first frame.
            root.getScene().getRoot().applyCss();
            root.getScene().getRoot().layout();
            effects.celebrate(Sound.HIGH_SCORE, root);
            effects.announce(heading.getText());
        }
    }
}
