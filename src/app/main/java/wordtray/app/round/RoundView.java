package wordtray.app.round;

import java.util.List;
import java.util.SplittableRandom;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.common.Messages;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.round.RoundViewModel.Phase;
import wordtray.app.tray.TrayView;
import wordtray.core.dice.Die;
import wordtray.data.game.Origin;

/** Binds {@code Round.fxml}. */
public final class RoundView {
    private static final Duration TICK = Duration.millis(100);

    private final RoundViewModel model;
    private final HintsViewModel hints;
    private final Effects effects;
    private final Timeline ticks;
    private Subscription shake = Subscription.EMPTY;

    @FXML
    private Pane root;

    @FXML
    private Label kind;

    @FXML
    private Label details;

    @FXML
    private Button rotate;

    @FXML
    private Button pause;

    @FXML
    private FontIcon pauseIcon;

    @FXML
    private Button finish;

    @FXML
    private Pane clockRow;

    @FXML
    private Label clock;

    @FXML
    private ProgressBar timeBar;

    @FXML
    private TrayView tray;

    @FXML
    private Pane paused;

    @FXML
    private Button resume;

    @FXML
    private Button later;

    @FXML
    private Pane timeUp;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    @FXML
    private Label ending;

    @FXML
    private Pane columns;

    public RoundView(RoundViewModel model, HintsViewModel hints, Effects effects) {
        this.hints = hints;
        this.model = model;
        this.effects = effects;
        this.ticks = new Timeline(new KeyFrame(TICK, _ -> model.tick()));
    }

    @FXML
    void initialize() {
        bindHeader();
        bindTray();
        if (isAtTable()) {
            root.pseudoClassStateChanged(PseudoClass.getPseudoClass("table"), true);
            ((Pane) field.getParent()).getChildren().clear();
            Views.whileShown(root, RoundView::fillScreen);
        } else {
            Node panel = Views.load(new ScorePanelView(model, hints));
            panel.addEventHandler(MouseEvent.MOUSE_RELEASED, _ -> field.requestFocus());
            columns.getChildren().add(panel);
        }
        WordEntry entry = new WordEntry(model.speller(), tray, field, verdict, effects);
        entry.connect(root);
        model.feedbackProperty().subscribe((_, feedback) -> entry.show(feedback));
        ticks.setCycleCount(Animation.INDEFINITE);
        model.phaseProperty().subscribe(this::enter);
        Views.whileShown(root, this::begin);
    }

    private void bindHeader() {
        kind.setText(model.game().name());
        details.setText(model.details());
        rotate.setOnAction(_ -> model.rotate());
        rotate.disableProperty().bind(model.phaseProperty().isNotEqualTo(Phase.RUNNING));
        pause.setOnAction(_ -> model.togglePause());
        pause.textProperty()
                .bind(model.isIn(Phase.PAUSED).map(is -> Messages.say(is ? "round.resume" : "round.pause")));
        pauseIcon.iconCodeProperty().bind(model.isIn(Phase.PAUSED).map(is -> is ? Feather.PLAY : Feather.PAUSE));
        resume.setOnAction(_ -> model.togglePause());
        later.setOnAction(_ -> model.goHome());
        finish.setOnAction(_ -> model.finish());
        Views.shortcut(rotate, Shortcut.ROTATE);
        Views.shortcut(pause, Shortcut.PAUSE);
        Views.shortcut(finish, Shortcut.FINISH);
        model.gaugeProperty().subscribe(this::warn);
        clock.textProperty().bind(model.gaugeProperty().map(Gauge::text));
        timeBar.progressProperty().bind(model.gaugeProperty().map(Gauge::share));
        timeBar.setVisible(!hints.isOffered());
        Views.styleWhen(clockRow, "urgent", model.gaugeProperty().map(Gauge::urgent));
    }

    private void bindTray() {
        tray.setBoard(model.game().puzzle().board());

        tray.concealedProperty().bind(model.isIn(Phase.PAUSED));

        model.quarterTurnsProperty().subscribe((_, turns) -> {
            tray.turnTo(turns.intValue(), effects.isAnimated());
            (tray.isFocused() ? tray : field).requestFocus();
        });
        Views.showWhen(paused, model.isIn(Phase.PAUSED));
        Views.showWhen(timeUp, model.isIn(Phase.TIME_UP));
        ending.textProperty().bind(model.ending());
        Views.whileShown(
                tray,
                _ -> hints.leftByDie()
                        .subscribe(tray.dice()::number)
                        .and(hints.hintedDie().subscribe(tray.dice()::point)));
        ShakeSkip.connect(root, model);
        root.addEventFilter(KeyEvent.KEY_PRESSED, _ -> model.keepWaiting());
    }

    private boolean isAtTable() {
        return model.game().origin() == Origin.TABLE;
    }

    private static Subscription fillScreen(Scene scene) {
        Stage stage = (Stage) scene.getWindow();
        boolean was = stage.isFullScreen();
        stage.setFullScreen(true);
        return () -> stage.setFullScreen(was);
    }

    private Subscription begin(Scene scene) {
        List<Die> dice = model.game().dice();
        if (dice.isEmpty() || !effects.isAnimated() || paused.isVisible()) {
            model.settle();
        } else {
            effects.play(Sound.RATTLE);
            shake = tray.shake(dice, new SplittableRandom(), model::settle);
        }
        (paused.isVisible() ? resume : field).requestFocus();
        Subscription minimising = scene.windowProperty()
                .flatMap(window -> ((Stage) window).iconifiedProperty())
                .subscribe(minimised -> {
                    if (Boolean.TRUE.equals(minimised)) {
                        model.pause();
                    }
                });
        Subscription escape = Views.shortcut(scene, new KeyCodeCombination(KeyCode.ESCAPE), () -> {
            model.settle();
            model.speller().cancel();
        });
        Subscription closing = scene.windowProperty()
                .flatMap(Window::showingProperty)
                .subscribe((was, showing) -> {
                    if (Boolean.TRUE.equals(was)) {
                        model.pause();
                    }
                });
        return minimising
                .and(model::leave)
                .and(closing)
                .and(escape)
                .and(ticks::stop)
                .and(() -> shake.unsubscribe());
    }

    private void enter(Phase phase) {
        shake.unsubscribe();
        shake = Subscription.EMPTY;
        if (phase == Phase.RUNNING) {
            ticks.play();
            field.requestFocus();
        } else if (phase == Phase.PAUSED) {
            ticks.stop();
            // The button cannot take the focus until its own binding has shown it.
            Platform.runLater(resume::requestFocus);
        } else if (phase == Phase.TIME_UP) {
            effects.announce(model.ending().getValue());
            if (model.scorecardProperty().get().isCleared()) {
                effects.celebrate(Sound.CLEARED, tray);
            } else {
                effects.play(Sound.TIME_UP);
            }
        }
    }

    private void warn(Gauge before, Gauge now) {
        now.warningAfter(before).ifPresent(effects::announce);
        if (now.urgent() && now.seconds() > 0 && now.seconds() < before.seconds()) {
            effects.play(Sound.SECOND);
        }
    }
}
