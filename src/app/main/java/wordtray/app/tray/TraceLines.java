package wordtray.app.tray;

import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;

/** The arrows from each die of a trace to the next. They stop short of the letters, which stay readable. */
final class TraceLines extends Group {
    private static final double CLEARANCE = 29;
    private static final double SHAFT = 5.5;
    private static final double HEAD_WIDTH = 13;
    private static final double HEAD_LENGTH = 16;

    private final Group arrows = new Group();
    private final Line toPointer = new Line();
    private final Rotate upright;
    private Trace trace = Trace.EMPTY;

    /** The transform undoes the tray's rotation. */
    TraceLines(Rotate upright) {
        this.upright = upright;
        toPointer.getStyleClass().add("trace-lead");
        getChildren().addAll(arrows, toPointer);
        stretchTo(null);
    }

    void show(Trace shown, boolean numbered) {
        trace = shown;
        arrows.getChildren().clear();
        for (int step = 1; step < trace.length(); step++) {
            arrows.getChildren()
                    .add(arrow(
                            centre(trace.cells().get(step - 1)),
                            centre(trace.cells().get(step))));
        }
        for (int step = 0; numbered && step < trace.length(); step++) {
            arrows.getChildren().add(badge(step + 1, centre(trace.cells().get(step))));
        }
        stretchTo(null);
    }

    /** Draws a line from the last die to a point that is given in cells, or takes it away. */
    void stretchTo(@Nullable Point2D pointer) {
        toPointer.setVisible(false);
        if (pointer == null || trace.isEmpty()) {
            return;
        }
        Point2D from = centre(trace.cells().getLast());
        Point2D to = pointer.multiply(DieNode.PITCH);
        Point2D start = from.add(to.subtract(from).normalize().multiply(CLEARANCE));
        toPointer.setStartX(start.getX());
        toPointer.setStartY(start.getY());
        toPointer.setEndX(to.getX());
        toPointer.setEndY(to.getY());
        toPointer.setVisible(from.distance(to) > CLEARANCE);
    }

    private static Point2D centre(Cell cell) {
        return Stroke.centreOf(cell).multiply(DieNode.PITCH);
    }

    /** A die's place in the word. It lies over the arrows, since a diagonal one crosses its corner. */
    private Node badge(int number, Point2D die) {
        Label badge = new Label(Integer.toString(number));
        badge.getStyleClass().add("trace-step");
        badge.getTransforms().addAll(new Translate(die.getX(), die.getY()), upright, new Translate(-48, -46));
        return badge;
    }

    private static Polygon arrow(Point2D from, Point2D to) {
        double tail = CLEARANCE + 2;
        double tip = from.distance(to) - CLEARANCE + 2;
        double neck = tip - HEAD_LENGTH;
        Polygon arrow = new Polygon(
                tail, -SHAFT, neck, -SHAFT, neck, -HEAD_WIDTH, tip, 0, neck, HEAD_WIDTH, neck, SHAFT, tail, SHAFT);
        double degrees = Math.toDegrees(Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()));
        arrow.getTransforms().addAll(new Translate(from.getX(), from.getY()), new Rotate(degrees));
        arrow.getStyleClass().add("trace-arrow");
        return arrow;
    }
}
