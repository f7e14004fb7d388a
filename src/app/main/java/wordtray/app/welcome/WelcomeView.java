package wordtray.app.welcome;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.effects.Effects;
import wordtray.app.entry.WordEntry;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.GhostPointer;
import wordtray.app.tray.TrayView;
import wordtray.text.Messages;

/** Binds {@code Welcome.fxml}. */
public final class WelcomeView {
    /** Time to take in the screen before anything moves. */
    private static final javafx.util.Duration DELAY = javafx.util.Duration.seconds(1);

    @Bound
    private final WelcomeViewModel model;

    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private TrayView tray;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    public WelcomeView(WelcomeViewModel model, Effects effects, Messages messages) {
        this.messages = messages;
        this.model = model;
        this.effects = effects;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.demonstration().solved().board());
        WordEntry entry = new WordEntry(model.builder(), tray, field, verdict, effects, messages);
        entry.connect(root);
        model.feedbackProperty().subscribe((_, feedback) -> entry.show(feedback));
        model.advice().subscribe(effects::announce);
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> model.takeOver());
        root.addEventFilter(TouchEvent.TOUCH_PRESSED, _ -> model.takeOver());
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        Nodes.focusWhenShown(field);
        Nodes.whileShown(root, _ -> demonstrate());
    }

    /** Escape drops the player's own word, as it does in a round. With none, it skips. */
    private void key(KeyEvent key) {
        model.takeOver();
        if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            if (field.getText().isEmpty()) {
                model.goHome();
            }
            model.builder().cancel();
        }
    }

    private Subscription demonstrate() {
        GhostPointer ghost =
                new GhostPointer(tray, model.demonstration().shown().trace(), model.builder(), effects.isAnimated());
        ghost.setDelay(DELAY);
        ghost.play();
        return model.stepProperty().subscribe((_, _) -> ghost.stop()).and(ghost::stop);
    }
}
