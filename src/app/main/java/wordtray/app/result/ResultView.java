package wordtray.app.result;

import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.pictures.RivalFace;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.scoring.Scoreline;
import wordtray.text.Messages;

/** Binds {@code Result.fxml}: the banner over a review. */
public final class ResultView {

    @Bound
    private final ResultViewModel model;

    private final Optional<Node> aside;
    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private Pane figures;

    /** The banner may end in a panel, such as the high scores. */
    public ResultView(ResultViewModel model, Optional<Node> aside, Effects effects, Messages messages) {
        this.model = model;
        this.aside = aside;
        this.effects = effects;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        aside.ifPresent(root.getChildren()::add);
        model.ladder()
                .subscribe(ladder ->
                        ladder.ifPresent(found -> figures.getChildren().setAll(new LadderBar(found, messages))));
        if (model.isContest()) {
            FlowPane players = new FlowPane(model.scoreline().ranked().stream()
                    .limit(ResultViewModel.LEADERS)
                    .map(this::player)
                    .toArray(Node[]::new));
            players.getStyleClass().add("scoreline");
            players.prefWrapLengthProperty().bind(root.widthProperty().divide(2));
            HBox.setHgrow(players, Priority.ALWAYS);
            root.getChildren().add(players);
        }
        Nodes.whileShown(
                root,
                _ -> model.headline().subscribe(headline -> {
                    if (!headline.isEmpty()) {
                        effects.announce(headline);
                    }
                }));
        if (model.isJustWon()) {
            Platform.runLater(() -> effects.celebrate(Sound.HIGH_SCORE, root));
        }
    }

    private Node player(Scoreline.Score score) {
        HBox player = new HBox(
                RivalFace.of(score.who()),
                Labels.of(messages.games().name(score.who()), "holder"),
                Labels.fixed(Integer.toString(score.points()), "points"));
        player.getStyleClass().add("scorer");
        player.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("winner"),
                model.scoreline().winners().contains(score.who()));
        return player;
    }
}
