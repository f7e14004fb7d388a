package wordtray.app.round;

import java.util.List;
import java.util.SplittableRandom;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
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
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.WordEntry;
import wordtray.app.navigation.Shortcut;
import wordtray.app.round.RoundViewModel.Phase;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.core.dice.Die;
import wordtray.core.rules.ClockRule;
import wordtray.text.Messages;

/** Binds {@code Round.fxml}. */
public final class RoundView {
    private static final Duration TICK = Duration.millis(100);

    @Bound
    private final RoundViewModel model;

    @Bound
    private final FinishViewModel finishing;

    private final Node scorePanel;
    private final Effects effects;
    private final Timeline ticks;
    private final Messages messages;
    private Subscription shake = Subscription.EMPTY;

    @FXML
    private Pane root;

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
    private Button resume;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    @FXML
    private Pane columns;

    public RoundView(
            RoundViewModel model, FinishViewModel finishing, Node scorePanel, Effects effects, Messages messages) {
        this.messages = messages;
        this.finishing = finishing;
        this.scorePanel = scorePanel;
        this.model = model;
        this.effects = effects;
        this.ticks = new Timeline(new KeyFrame(TICK, _ -> model.tick()));
    }

    @FXML
    void initialize() {
        bindHeader();
        bindTray();

        scorePanel.addEventHandler(MouseEvent.MOUSE_RELEASED, _ -> field.requestFocus());
        columns.getChildren().add(scorePanel);
        model.feedbackProperty().subscribe((_, feedback) -> flyPoints(feedback, scorePanel.lookup("#score")));
        WordEntry entry = new WordEntry(model.builder(), tray, field, verdict, effects, messages);
        entry.connect(root);
        model.feedbackProperty().subscribe((_, feedback) -> entry.show(feedback));
        model.scorecardProperty().subscribe((before, now) -> {
            if (now.isCleared() && !before.isCleared()) {
                effects.celebrate(Sound.CLEARED, tray);
            }
        });
        ticks.setCycleCount(Animation.INDEFINITE);
        model.phaseProperty().subscribe(this::enter);
        Nodes.whileShown(root, this::begin);
    }

    private void bindHeader() {
        pauseIcon.iconCodeProperty().bind(model.paused().map(is -> is ? Feather.PLAY : Feather.PAUSE));
        Keys.shortcut(rotate, Shortcut.ROTATE);
        Keys.shortcut(pause, Shortcut.PAUSE);
        Keys.shortcut(finish, Shortcut.FINISH);
        Nodes.styleWhen(finish, "asking", finishing.asking());
        finishing.question().subscribe((_, question) -> {
            if (question.isEmpty()) {
                (model.paused().getValue() ? resume : field).requestFocus();
            } else {
                // After the verdict on the word that raised it.
                Platform.runLater(() -> effects.announce(question));
            }
        });
        new ClockRow(clockRow, clock, timeBar, effects, messages).bind(model.gaugeProperty());
        timeBar.setVisible(!model.game().kind().clock().equals(ClockRule.UNTIMED));
    }

    private void bindTray() {
        tray.setBoard(model.game().solved().board());

        tray.concealedProperty().bind(model.paused());

        model.quarterTurnsProperty().subscribe((_, turns) -> {
            tray.turnTo(turns.intValue(), effects.isAnimated());
            (tray.isFocused() ? tray : field).requestFocus();
        });

        tray.turnTo(model.quarterTurnsProperty().get(), false);
        ShakeSkip.connect(root, model);
        root.addEventFilter(KeyEvent.KEY_PRESSED, _ -> model.keepWaiting());
    }

    private Subscription begin(Scene scene) {
        List<Die> dice = model.game().dice();
        if (dice.isEmpty() || !effects.isAnimated() || model.paused().getValue()) {
            model.settle();
        } else {
            effects.play(Sound.RATTLE);
            shake = tray.shake(dice, new SplittableRandom(), effects::click, model::settle);
        }
        (model.paused().getValue() ? resume : field).requestFocus();
        Subscription minimising = scene.windowProperty()
                .flatMap(window -> ((Stage) window).iconifiedProperty())
                .subscribe(minimised -> {
                    if (Boolean.TRUE.equals(minimised)) {
                        model.pause();
                    }
                });
        Subscription escape = Keys.shortcut(scene, new KeyCodeCombination(KeyCode.ESCAPE), () -> {
            model.settle();
            finishing.goOn();
            model.builder().cancel();
        });
        Subscription closing = scene.windowProperty()
                .flatMap(Window::showingProperty)
                .subscribe((was, showing) -> {
                    if (Boolean.TRUE.equals(was)) {
                        model.pause();
                    }
                });
        return minimising
                .and(model::pause)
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
            if (!model.scorecardProperty().get().missed().isEmpty()) {
                effects.play(Sound.TIME_UP);
            }
        }
    }

    private void flyPoints(Feedback feedback, Node score) {
        if (feedback.points() > 0 && !feedback.trace().isEmpty()) {
            effects.fly(
                    "+" + feedback.points(),
                    feedback.isLongWord(),
                    tray.centreOnScreen(feedback.trace().cells().getLast()),
                    score);
        }
    }
}
