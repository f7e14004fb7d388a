package wordtray.app.scores;

import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Views;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;

/** Binds {@code Ranking.fxml}. */
public final class RankingView {
    private final RankingViewModel model;
    private final Effects effects;

    @FXML
    private BorderPane root;

    @FXML
    private Label heading;

    @FXML
    private Label remark;

    @FXML
    private Pane question;

    @FXML
    private TextField name;

    @FXML
    private Label problem;

    public RankingView(RankingViewModel model, Effects effects) {
        this.effects = effects;
        this.model = model;
    }

    @FXML
    void initialize() {
        heading.textProperty().bind(model.heading());
        remark.setText(model.remark());
        model.tableProperty().subscribe(table -> root.setCenter(new Podium(table, model.place())));
        name.textProperty().bindBidirectional(model.nameProperty());
        Names.give(name, Messages.say("scores.name"));
        name.setOnAction(_ -> model.confirm());

        problem.textProperty().bind(model.problemProperty());
        Views.showWhen(problem, model.problemProperty().isNotEmpty());
        Views.showWhen(question, model.askingProperty());
        Views.styleWhen(root, "asking", model.askingProperty());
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
