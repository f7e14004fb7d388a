package wordtray.app.tray;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import org.jspecify.annotations.Nullable;
import wordtray.app.scene.Nodes;
import wordtray.core.board.Cell;

/**
 * Feeds a tray's mouse and touch events to a {@link DiceInput}. A drag begins on the tray, and is then followed
 * anywhere in the scene.
 */
public final class TrayPointer {
    private static final int NO_FINGER = -1;

    private final TrayView tray;
    private final DiceInput input;
    private @Nullable Stroke stroke;
    private int finger = NO_FINGER;
    private boolean reportsTouches;

    private TrayPointer(TrayView tray, DiceInput input) {
        this.tray = tray;
        this.input = input;
    }

    public static void connect(TrayView tray, DiceInput input) {
        TrayPointer pointer = new TrayPointer(tray, input);
        tray.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> pointer.mouse(event, pointer::down));
        Nodes.whileShown(
                tray,
                scene -> Nodes.filter(scene, MouseEvent.MOUSE_DRAGGED, event -> pointer.mouse(event, pointer::move))
                        .and(Nodes.filter(
                                scene, MouseEvent.MOUSE_RELEASED, event -> pointer.mouse(event, pointer::up))));
        tray.addEventHandler(TouchEvent.ANY, pointer::touch);
    }

    /** Where touches are reported, each also arrives as synthesized mouse events, which would press a die twice. */
    private void mouse(MouseEvent event, Consumer<Point2D> action) {
        if (event.isSynthesized() && reportsTouches) {
            return;
        }
        if (event.getButton() == MouseButton.PRIMARY) {
            action.accept(tray.toCells(event.getSceneX(), event.getSceneY()));
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            input.cancel();
        }
    }

    /** Only the first finger traces, so a resting palm spoils nothing. */
    private void touch(TouchEvent event) {
        reportsTouches = true;
        TouchPoint touch = event.getTouchPoint();
        Point2D point = tray.toCells(touch.getSceneX(), touch.getSceneY());
        if (touch.getState() == TouchPoint.State.PRESSED && finger == NO_FINGER) {
            finger = touch.getId();
            down(point);
        } else if (touch.getId() == finger && touch.getState() == TouchPoint.State.RELEASED) {
            finger = NO_FINGER;
            up(point);
        } else if (touch.getId() == finger) {
            move(point);
        }
    }

    private void down(Point2D point) {
        Cell cell = Stroke.cellAt(point);
        if (tray.board().contains(cell)) {
            stroke = new Stroke(tray.board(), point);
            input.press(cell);
        }
    }

    private void move(Point2D point) {
        if (stroke != null) {
            stroke.moveTo(point).forEach(input::dragTo);
            tray.stretchLineTo(point);
        }
    }

    private void up(Point2D point) {
        if (stroke != null) {
            move(point);
            stroke = null;
            tray.stretchLineTo(null);
            input.release();
        }
    }
}
