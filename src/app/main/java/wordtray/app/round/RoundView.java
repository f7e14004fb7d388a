package wordtray.app.round;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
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
import wordtray.app.common.EntryRow;
import wordtray.app.common.Marks;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.app.round.RoundViewModel.Feedback;
import wordtray.app.round.RoundViewModel.Phase;
import wordtray.app.tray.TrayPointer;
import wordtray.app.tray.TrayView;
import wordtray.core.dice.Die;
import wordtray.data.game.Origin;
import wordtray.data.text.Wording;

/** Binds {@code Round.fxml}. */
public final class RoundView {
    private static final Duration TICK = Duration.millis(100);

    private final RoundViewModel model;
    private final HintsViewModel hints;
    private final boolean animated;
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
    private FontIcon verdictMark;

    @FXML
    private Label ending;

    @FXML
    private Pane columns;

    public RoundView(RoundViewModel model, HintsViewModel hints, boolean animated) {
        this.hints = hints;
        this.model = model;
        this.animated = animated;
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
        EntryField.connect(field, root, model.speller());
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
        Views.shortcut(rotate, KeyCode.R);
        Views.shortcut(pause, KeyCode.P);
        Views.shortcut(finish, KeyCode.E);
        clock.textProperty().bind(model.gaugeProperty().map(Gauge::text));
        timeBar.progressProperty().bind(model.gaugeProperty().map(Gauge::share));
        timeBar.setVisible(!hints.isOffered());
        Views.styleWhen(clockRow, "urgent", model.gaugeProperty().map(Gauge::urgent));
    }

    private void bindTray() {
        tray.setBoard(model.game().puzzle().board());
        tray.traceProperty().bind(model.speller().traceProperty());
        tray.concealedProperty().bind(model.isIn(Phase.PAUSED));
        TrayPointer.connect(tray, model.speller());
        model.quarterTurnsProperty().subscribe((_, turns) -> {
            tray.turnTo(turns.intValue(), animated);
            field.requestFocus();
        });
        Views.showWhen(paused, model.isIn(Phase.PAUSED));
        Views.showWhen(timeUp, model.isIn(Phase.TIME_UP));
        ending.textProperty().bind(model.ending());
        Views.whileShown(
                tray,
                _ -> hints.leftByDie()
                        .subscribe(tray::number)
                        .and(hints.hintedDie().subscribe(tray::point)));
        verdict.visibleProperty().bind(field.textProperty().isEmpty());
        model.feedbackProperty().subscribe((_, feedback) -> show(feedback));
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
        if (dice.isEmpty() || !animated) {
            model.settle();
        } else {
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
        }
    }

    private void show(Feedback feedback) {
        EntryRow first = feedback.rows().getFirst();
        tray.flash(feedback.trace(), first.isAccepted());
        Marks.show(first, verdictMark, verdict);
        verdict.setText(feedback.rows().stream()
                .map(row -> Messages.say("round.verdict", Wording.excerpt(row.spelling()), row.outcome()))
                .collect(Collectors.joining(",  ")));
    }
}
