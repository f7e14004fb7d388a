package wordtray.app.reveal;

import java.util.OptionalInt;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.navigation.Shortcut;
import wordtray.app.pictures.LetterTiles;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.scoring.Scoreline;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/** Binds {@code Reveal.fxml}. */
public final class RevealView {

    private final PauseTransition pause = new PauseTransition();
    private final RevealViewModel model;
    private final ScoreRace race;
    private final Effects effects;
    private final Messages messages;
    private final boolean fromStart;

    @FXML
    private Pane root;

    @FXML
    private TrayView tray;

    @FXML
    private Label headline;

    @FXML
    private FlowPane shared;

    @FXML
    private BorderPane word;

    @FXML
    private Label caption;

    @FXML
    private BorderPane racePlace;

    @FXML
    private MenuButton disputed;

    @FXML
    private Button skip;

    @FXML
    private Button next;

    public RevealView(RevealViewModel model, Effects effects, Messages messages) {
        this.model = model;
        this.effects = effects;
        this.messages = messages;
        this.race = new ScoreRace(model.state(), messages);
        this.fromStart = model.state().phase() == Phase.REVEAL;
    }

    public RevealViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.board());
        racePlace.setCenter(race);
        model.sharedWords().forEach(text -> shared.getChildren().add(Labels.of(text, "chip")));
        pause.setOnFinished(_ -> model.advance());
        Nodes.whileShown(
                root,
                scene -> Subscription.combine(
                        model.follow(),
                        model.moment().subscribe(this::show),
                        model.doneProperty().subscribe(this::finish),
                        Keys.shortcut(scene, Shortcut.CONFIRM.keys(), () -> (model.isDone() ? next : skip).fire()),
                        pause::stop));
    }

    @FXML
    void skip() {
        model.skip();
    }

    @FXML
    void next() {
        model.next();
    }

    @FXML
    void showPlayers() {
        model.showPlayers();
    }

    @FXML
    void review() {
        model.review();
    }

    @FXML
    void end() {
        model.end();
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    private void show(RevealViewModel.Moment moment) {
        boolean first = race.getChildren().isEmpty();
        PartyState state = model.state();
        tray.traceProperty().set(moment.trace());
        caption.setText(moment.caption());
        strike(moment.struck());
        spell(moment.word());
        race.show(
                moment.points(),
                state.totalsWith(moment.points()),
                state.totals().scores().stream()
                        .mapToInt(Scoreline.Score::points)
                        .max()
                        .orElse(0),
                effects.isAnimated() && !first);
        pause.stop();
        if (model.isDone()) {
            showDisputes();
            effects.announce(model.getHeadline());
        } else {
            sound(moment, first);
            pause.setDuration(
                    javafx.util.Duration.millis((double) moment.pause().toMillis()));
            pause.playFromStart();
        }
    }

    private void strike(OptionalInt struck) {
        Nodes.showIf(shared, struck.isPresent());
        for (int index = 0; index < struck.orElse(0); index++) {
            shared.getChildren().get(index).pseudoClassStateChanged(PseudoClass.getPseudoClass("shared"), true);
        }
    }

    private void spell(String text) {
        LetterTiles tiles = new LetterTiles(text);

        NumberBinding scale = Bindings.min(1, word.widthProperty().divide(Bindings.max(1, tiles.widthProperty())));
        tiles.scaleXProperty().bind(scale);
        tiles.scaleYProperty().bind(scale);
        word.setLeft(new Group(tiles));
    }

    private void sound(RevealViewModel.Moment moment, boolean first) {
        if (first) {
            effects.play(Sound.TIME_UP);
        } else if (moment.struck().isPresent()) {
            effects.click();
        } else {
            effects.tick(Math.max(1, moment.trace().length()));
            effects.announce(messages.get("round.verdict.spoken", moment.word(), moment.caption()));
        }
    }

    private void finish(boolean done) {
        Platform.runLater((done ? next : skip)::requestFocus);
        if (done && fromStart) {
            effects.celebrate(Sound.HIGH_SCORE, headline);
        }
    }

    private void showDisputes() {
        disputed.getItems().setAll(model.disputed().stream().map(this::item).toList());
        Nodes.showIf(disputed, !disputed.getItems().isEmpty());
    }

    private MenuItem item(Reveal.Dispute dispute) {
        CheckMenuItem item = new CheckMenuItem(model.describe(dispute));
        item.setMnemonicParsing(false);
        item.setSelected(dispute.allowed());
        item.setOnAction(_ -> model.allow(dispute, item.isSelected()));
        return item;
    }
}
