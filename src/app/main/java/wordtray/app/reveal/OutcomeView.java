package wordtray.app.reveal;

import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.navigation.Shortcut;
import wordtray.app.party.Badges;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Trace;
import wordtray.core.party.Award;
import wordtray.core.party.Reveal;
import wordtray.core.players.Nametag;
import wordtray.core.words.Answer;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/** Binds {@code Outcome.fxml}: the totals beside the best word that was missed, or a podium beside the awards. */
public final class OutcomeView {

    @Bound
    private final OutcomeViewModel model;

    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private Label headline;

    @FXML
    private TrayView tray;

    @FXML
    private WordTiles word;

    @FXML
    private Label caption;

    @FXML
    private Label meaning;

    @FXML
    private BorderPane racePlace;

    @FXML
    private BorderPane podiumPlace;

    @FXML
    private Pane awards;

    @FXML
    private Label wins;

    @FXML
    private MenuButton disputed;

    @FXML
    private Button next;

    public OutcomeView(OutcomeViewModel model, Effects effects, Messages messages) {
        this.model = model;
        this.effects = effects;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Optional<Answer> best = model.spotlight();
        tray.setBoard(model.game().solved().board());
        tray.traceProperty().set(best.map(Answer::trace).orElse(Trace.EMPTY));
        word.spell(best.map(model::tiles).orElse(""));
        caption.setText(model.caption());
        meaning.textProperty().bind(model.meaning());
        Keys.shortcut(next, Shortcut.CONFIRM);
        Nodes.focusWhenShown(next);
        Nodes.whileShown(root, _ -> {
            Platform.runLater(this::celebrate);
            return model.state().subscribe(this::show);
        });
    }

    private void celebrate() {
        if (root.getScene() != null) {
            effects.celebrate(Sound.HIGH_SCORE, headline);
            effects.announce(headline.getText());
        }
    }

    private void show(@Nullable PartyState state) {
        if (state == null) {
            return;
        }
        headline.setText(model.headline(state));
        if (model.isPodium()) {
            podiumPlace.setCenter(new MatchPodium(state.totals(), messages));
            awards.getChildren()
                    .setAll(state.awards().stream()
                            .map(award -> card(award, state.current(award.who())))
                            .toList());
            GridPane.setColumnSpan(podiumPlace, state.awards().isEmpty() ? 2 : 1);
            wins.setText(model.wins(state));
        } else {
            ScoreRace race = new ScoreRace(state.earlierPoints(), state.points(), messages);
            race.show(state.points(), false);
            racePlace.setCenter(race);
        }
        disputed.getItems()
                .setAll(state.reveal().orElseThrow().disputed().stream()
                        .map(this::item)
                        .toList());
        Nodes.showIf(disputed, !disputed.getItems().isEmpty());
    }

    private Node card(Award award, Nametag who) {
        Label line = Labels.of(
                messages.get(
                        "party.details",
                        messages.games().name(who),
                        messages.results().awardReason(award)),
                "holder");
        line.setWrapText(true);
        HBox card = new HBox(
                Badges.of(who, messages), new VBox(Labels.of(messages.results().awardTitle(award), "note"), line));
        card.getStyleClass().add("guest");
        return card;
    }

    private MenuItem item(Reveal.Dispute dispute) {
        CheckMenuItem item = new CheckMenuItem(model.describe(dispute));
        item.setMnemonicParsing(false);
        item.setSelected(dispute.allowed());
        item.setOnAction(_ -> model.allow(dispute, item.isSelected()));
        return item;
    }
}
