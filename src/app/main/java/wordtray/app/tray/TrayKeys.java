package wordtray.app.tray;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import wordtray.core.board.Cell;

/** Lets a tray take the focus. The arrow keys then move over its dice, and Space picks one, as a screen reader can. */
public final class TrayKeys {
    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.LEFT,
            new Point2D(-1, 0),
            KeyCode.RIGHT,
            new Point2D(1, 0),
            KeyCode.UP,
            new Point2D(0, -1),
            KeyCode.DOWN,
            new Point2D(0, 1));

    private TrayKeys() {}

    public static void connect(TrayView tray, Consumer<Cell> pick) {
        tray.setFocusTraversable(true);
        tray.setAccessibleHelp(tray.messages().get("tray.keys"));
        tray.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            Point2D arrow = ARROWS.get(key.getCode());
            if (arrow != null) {
                key.consume();
                move(tray, arrow);
            } else if (key.getCode() == KeyCode.SPACE) {
                key.consume();
                pick.accept(tray.cursor());
            }
        });
        tray.addEventHandler(ActionEvent.ACTION, action -> pick.accept(((DieNode) action.getTarget()).cell()));
    }

    /** Gives a tray the focus, with the keys on the last die of its trace if it has one. */
    public static void enter(TrayView tray) {
        List<Cell> traced = tray.traceProperty().get().cells();
        tray.moveCursor(traced.isEmpty() ? tray.cursor() : traced.getLast());
        tray.requestFocus();
    }

    /** An arrow means a way across the screen, however the tray is turned. */
    private static void move(TrayView tray, Point2D arrow) {
        Point2D step = tray.toCells(arrow.getX(), arrow.getY())
                .subtract(tray.toCells(0, 0))
                .normalize();
        Cell next = Stroke.cellAt(Stroke.centreOf(tray.cursor()).add(step));
        if (tray.board().contains(next)) {
            tray.moveCursor(next);
        }
    }
}
