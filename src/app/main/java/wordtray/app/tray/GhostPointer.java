package wordtray.app.tray;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.shape.Polygon;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;

/** A pointer that drags along a trace by itself, to show how it is done. */
public final class GhostPointer extends Transition {
    private static final double SECONDS_A_DIE = 0.6;

    /** It rests at either end for as long as it takes to cross a die. */
    private static final int RESTS = 2;

    private final Polygon arrow = new Polygon(0, 0, 0, 30, 7, 24, 12, 35, 17, 33, 12, 22, 21, 22);

    private final List<Cell> cells;
    private final DiceInput input;
    private int reached;

    /** If it is not to be seen moving, the dice only light up in turn. */
    public GhostPointer(TrayView tray, Trace trace, DiceInput input, boolean seen) {
        this.cells = trace.cells();
        this.input = input;
        arrow.getStyleClass().add("ghost-pointer");
        arrow.relocate(12, 12);
        arrow.setVisible(seen);
        setCycleDuration(javafx.util.Duration.seconds(SECONDS_A_DIE * (cells.size() - 1 + RESTS)));
        setInterpolator(Interpolator.LINEAR);
        setOnFinished(_ -> input.release());
        statusProperty()
                .subscribe(status ->
                        tray.air().getChildren().setAll(status == Status.RUNNING ? List.of(arrow) : List.of()));
    }

    @Override
    protected void interpolate(double time) {
        int last = cells.size() - 1;
        double along = Math.clamp(time * (last + RESTS) - 1, 0, last);
        int from = Math.min((int) along, last - 1);
        DieNode.move(
                arrow,
                Stroke.centreOf(cells.get(from)).interpolate(Stroke.centreOf(cells.get(from + 1)), along - from));
        for (; reached <= Math.round(along); reached++) {
            if (reached == 0) {
                input.press(cells.getFirst());
            } else {
                input.dragTo(cells.get(reached));
            }
        }
    }
}
