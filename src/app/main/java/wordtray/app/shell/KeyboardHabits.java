package wordtray.app.shell;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** What a player without a pointer expects of any screen, and JavaFX does not do by itself. */
final class KeyboardHabits {
    private static final PseudoClass FOCUS_VISIBLE = PseudoClass.getPseudoClass("focus-visible");
    private static final double PAGE = 0.9;

    private boolean keysWereLast;

    private KeyboardHabits() {}

    static void teach(Scene scene) {
        KeyboardHabits habits = new KeyboardHabits();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, habits::key);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> habits.keysWereLast = false);
        scene.focusOwnerProperty().subscribe(habits::moveRing);
    }

    /** JavaFX shows the focus only when Tab has moved it, and not when a screen has. */
    private void moveRing(@Nullable Node from, @Nullable Node to) {
        if (from != null) {
            from.pseudoClassStateChanged(FOCUS_VISIBLE, false);
        }
        if (to != null && keysWereLast) {
            to.pseudoClassStateChanged(FOCUS_VISIBLE, true);
        }
    }

    /** A scroll pane would move by one line for Page Up and Page Down. */
    private void key(KeyEvent key) {
        keysWereLast = true;
        boolean down = key.getCode() == KeyCode.PAGE_DOWN;
        if (key.getTarget() instanceof ScrollPane pane && (down || key.getCode() == KeyCode.PAGE_UP)) {
            double shown = pane.getViewportBounds().getHeight();
            double page = PAGE
                    * shown
                    / Math.max(1, pane.getContent().getLayoutBounds().getHeight() - shown);
            pane.setVvalue(Math.clamp(pane.getVvalue() + (down ? page : -page), 0, 1));
            key.consume();
        }
    }
}
