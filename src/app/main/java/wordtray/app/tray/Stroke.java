package wordtray.app.tray;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;

/**
 * Turns the points of one drag into the dice that it passes through. Points are in cells: the first die's centre is at
 * (0.5, 0.5).
 *
 * <p>A die is entered only within a target that has its corners cut well back, so a diagonal stroke slips between its
 * neighbours. The line between two reported points is walked in small steps, so a fast stroke misses nothing.
 */
final class Stroke {
    private static final double REACH = 0.42;
    private static final double CORNER_REACH = 0.48;
    private static final double STEP = 0.05;

    private final Board board;
    private Point2D at;
    private Cell last;

    Stroke(Board board, Point2D start) {
        this.board = board;
        this.at = start;
        this.last = cellAt(start);
    }

    /** The cell that a point lies in, which may be off the board. */
    static Cell cellAt(Point2D point) {
        return new Cell((int) Math.floor(point.getY()), (int) Math.floor(point.getX()));
    }

    static Point2D centreOf(Cell cell) {
        return new Point2D(cell.column() + 0.5, cell.row() + 0.5);
    }

    /** The dice that are entered on the way to a point, in order. */
    List<Cell> moveTo(Point2D to) {
        List<Cell> entered = new ArrayList<>();
        boolean startsOnLast = cellAt(at).equals(last);
        int steps = (int) Math.ceil(at.distance(to) / STEP);
        for (int step = 1; step <= steps; step++) {
            Point2D point = at.interpolate(to, (double) step / steps);
            Cell cell = cellAt(point);
            if (board.contains(cell) && !cell.equals(last) && isOnTarget(point, cell)) {
                entered.addAll(startsOnLast || !entered.isEmpty() ? line(last, cell) : List.of(cell));
                last = cell;
            }
        }
        at = to;
        return entered;
    }

    private static boolean isOnTarget(Point2D point, Cell cell) {
        Point2D offset = point.subtract(centreOf(cell));
        double across = Math.abs(offset.getX());
        double down = Math.abs(offset.getY());
        return Math.max(across, down) <= REACH && across + down <= CORNER_REACH;
    }

    /** A stroke at a knight's angle runs along the gap between two dice, so the nearer one is taken. */
    private static List<Cell> line(Cell from, Cell to) {
        int steps = Math.max(Math.abs(to.row() - from.row()), Math.abs(to.column() - from.column()));
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> cellAt(centreOf(from).interpolate(centreOf(to), (double) step / steps)))
                .toList();
    }
}
