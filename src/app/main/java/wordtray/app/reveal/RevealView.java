package wordtray.app.reveal;

import java.util.OptionalInt;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.text.Messages;

/** Binds {@code Reveal.fxml}. */
public final class RevealView {
    private final PauseTransition pause = new PauseTransition();

    @Bound
    private final RevealViewModel model;

    private final ScoreRace race;
    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private TrayView tray;

    @FXML
    private Label headline;

    @FXML
    private FlowPane shared;

    @FXML
    private WordTiles word;

    @FXML
    private Label caption;

    @FXML
    private BorderPane racePlace;

    @FXML
    private Button skip;

    public RevealView(RevealViewModel model, Effects effects, Messages messages) {
        this.model = model;
        this.effects = effects;
        this.messages = messages;
        this.race = new ScoreRace(model.earlier(), model.reveal().scoreline(), messages);
    }

    @FXML
    void initialize() {
        tray.setBoard(model.reveal().round().game().solved().board());
        tray.turnTo(model.reveal().round().turns(), false);
        racePlace.setCenter(race);
        model.sharedWords().forEach(text -> shared.getChildren().add(Labels.of(text, "chip")));
        pause.setOnFinished(_ -> model.advance());
        Keys.shortcut(skip, Shortcut.CONFIRM);
        Nodes.focusWhenShown(skip);
        Nodes.whileShown(root, _ -> model.moment().subscribe(this::show).and(pause::stop));
    }

    private void show(RevealViewModel.Moment moment) {
        boolean first = race.getChildren().isEmpty();
        headline.setText(moment.headline());
        tray.traceProperty().set(moment.trace());
        caption.setText(moment.caption());
        strike(moment.struck());
        word.spell(moment.word());
        race.show(moment.points(), effects.isAnimated() && !first);
        sound(moment, first);
        pause.stop();
        pause.setDuration(javafx.util.Duration.millis((double) moment.pause().toMillis()));
        pause.playFromStart();
    }

    private void strike(OptionalInt struck) {
        Nodes.showIf(shared, struck.isPresent());
        for (int index = 0; index < struck.orElse(0); index++) {
            shared.getChildren().get(index).pseudoClassStateChanged(PseudoClass.getPseudoClass("shared"), true);
        }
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
}
