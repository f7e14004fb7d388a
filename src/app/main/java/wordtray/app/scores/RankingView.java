package wordtray.app.scores;

import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.scene.Bound;
import wordtray.text.Messages;

/** Binds {@code Ranking.fxml}. The round's own place has a field for its name. */
public final class RankingView {

    @Bound
    private final RankingViewModel model;

    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private Pane places;

    @FXML
    private TextField name;

    public RankingView(RankingViewModel model, Effects effects, Messages messages) {
        this.messages = messages;
        this.effects = effects;
        this.model = model;
    }

    @FXML
    void initialize() {
        name.textProperty().bindBidirectional(model.nameProperty());
        Labels.name(name, messages.get("scores.name"));
        model.tableProperty().subscribe(table -> {
            List<HBox> steps = Podium.places(table, messages);
            places.getChildren().setAll(steps);
            if (model.place() > 0) {
                Podium.rename(steps.get(model.place() - 1), name);
            }
        });
        model.askingProperty().subscribe(asking -> {
            if (asking && model.isJustPlayed()) {
                Platform.runLater(this::congratulate);
            }
        });
    }

    private void congratulate() {
        if (root.getScene() != null) {
            name.requestFocus();
            effects.celebrate(Sound.HIGH_SCORE, root);
            effects.announce(model.heading().getValue());
        }
    }
}
