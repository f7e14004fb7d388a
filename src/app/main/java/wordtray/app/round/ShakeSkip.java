package wordtray.app.round;

import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;

/** Lets a click or a key skip the shake, and keeps that click or key from doing anything else. */
final class ShakeSkip {
    private final RoundViewModel model;
    private boolean keyDown;

    private ShakeSkip(RoundViewModel model) {
        this.model = model;
    }

    static void connect(Node screen, RoundViewModel model) {
        ShakeSkip skip = new ShakeSkip(model);
        screen.addEventFilter(MouseEvent.MOUSE_PRESSED, skip::skips);
        screen.addEventFilter(TouchEvent.TOUCH_PRESSED, skip::skips);
        screen.addEventFilter(KeyEvent.ANY, skip::key);
    }

    private boolean skips(InputEvent event) {
        boolean shaking = model.phaseProperty().get() == RoundViewModel.Phase.SHAKING;
        if (shaking) {
            event.consume();
            model.settle();
        }
        return shaking;
    }

    /** A key's character comes in an event of its own, after the press that ended the shake. */
    private void key(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_TYPED && keyDown) {
            event.consume();
        }
        keyDown = event.getEventType() == KeyEvent.KEY_PRESSED && skips(event);
    }
}
