package wordtray.app.scene;

import javafx.scene.Scene;
import javafx.scene.TraversalDirection;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import wordtray.app.navigation.Shortcut;

/** Gives keys a meaning that their controls lack. */
public final class Keys {
    private Keys() {}

    /** Lets a shortcut press a button while it is shown. */
    public static void shortcut(ButtonBase button, Shortcut shortcut) {
        KeyCombination keys = shortcut.keys();
        button.setTooltip(new Tooltip(keys.getDisplayText()));
        Nodes.whileShown(button, scene -> shortcut(scene, keys, button::fire));
    }

    /** A filter and not an accelerator, or a text field with the focus would take the keys first. */
    public static Subscription shortcut(Scene scene, KeyCombination keys, Runnable action) {
        return Nodes.filter(scene, KeyEvent.KEY_PRESSED, event -> {
            if (keys.match(event)) {
                event.consume();
                action.run();
            }
        });
    }

    /** Tab moves the focus on, as it does from any other field. */
    public static void leaveOnTab(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB) {
                key.consume();
                area.requestFocusTraversal(key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            }
        });
    }
}
