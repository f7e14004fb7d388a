package wordtray.app.pictures;

import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** People round a tray. */
public final class TablePicture extends Drawing {
    private static final List<Point2D> SEATS =
            List.of(new Point2D(18, 28), new Point2D(18, 82), new Point2D(182, 28), new Point2D(182, 82));
    private static final Set<Integer> LIT = Set.of(0, 1, 4, 8);

    public TablePicture() {
        super(200, 110);
        shapes().add(styled(new Rectangle(48, 3, 104, 104), "tray-base", "small-rounded"));
        for (int die = 0; die < 9; die++) {
            shapes().add(styled(
                    new Rectangle(56 + 31 * (die % 3), 11 + 31 * Math.floorDiv(die, 3), 26, 26),
                    LIT.contains(die) ? "pip-lit" : "pip"));
        }
        for (int seat = 0; seat < SEATS.size(); seat++) {
            Point2D at = SEATS.get(seat);
            shapes().addAll(
                            styled(new Circle(at.getX(), at.getY() - 9, 9), "confetti-" + seat),
                            styled(new Arc(at.getX(), at.getY() + 19, 17, 16, 0, 180), "confetti-" + seat));
        }
    }
}
