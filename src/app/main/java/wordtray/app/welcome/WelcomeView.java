package wordtray.app.welcome;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.common.Messages;
import wordtray.app.common.Place;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;
import wordtray.app.effects.Effects;
import wordtray.app.round.WordEntry;
import wordtray.app.tray.GhostPointer;
import wordtray.app.tray.TrayView;

/** Binds {@code Welcome.fxml}. */
public final class WelcomeView {
    /** Time to take in the screen before anything moves. */
    private static final javafx.util.Duration DELAY = javafx.util.Duration.seconds(1);

    private final WelcomeViewModel model;
    private final Effects effects;

    @FXML
    private Pane root;

    @FXML
    private Button skip;

    @FXML
    private TrayView tray;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    @FXML
    private Label title;

    @FXML
    private Label advice;

    @FXML
    private Button play;

    public WelcomeView(WelcomeViewModel model, Effects effects) {
        this.model = model;
        this.effects = effects;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.demonstration().puzzle().board());
        WordEntry entry = new WordEntry(model.speller(), tray, field, verdict, effects);
        entry.connect(root);
        model.feedbackProperty().subscribe((_, feedback) -> entry.show(feedback));
        title.textProperty().bind(model.title());
        advice.textProperty().bind(model.advice());
        advice.textProperty().subscribe(effects::announce);
        ObservableValue<Boolean> done = model.stepProperty().isEqualTo(WelcomeViewModel.Step.DONE);
        skip.textProperty().bind(done.map(is -> Messages.say(is ? "home" : "welcome.skip")));
        skip.setOnAction(_ -> model.navigator().go(Place.HOME));
        Views.showWhen(play, done);
        play.setOnAction(_ -> model.navigator().play(Wish.Fresh.USUAL));
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> model.takeOver());
        root.addEventFilter(TouchEvent.TOUCH_PRESSED, _ -> model.takeOver());
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        Views.focusWhenShown(field);
        Views.whileShown(root, _ -> demonstrate());
    }

    /** Escape drops the player's own word, as it does in a round. With none, it skips. */
    private void key(KeyEvent key) {
        model.takeOver();
        if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            if (field.getText().isEmpty()) {
                skip.fire();
            }
            model.speller().cancel();
        }
    }

    private Subscription demonstrate() {
        GhostPointer ghost =
                new GhostPointer(tray, model.demonstration().shown().trace(), model.speller(), effects.isAnimated());
        ghost.setDelay(DELAY);
        ghost.play();
        return model.stepProperty().subscribe((_, _) -> ghost.stop()).and(ghost::stop);
    }
}
