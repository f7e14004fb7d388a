package wordtray.app.tray;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.app.Games;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;

class StrokeTest {
    private static final Board BOARD = Games.board(Games.BOARD);

    @ParameterizedTest
    @CsvSource({"00, 03, 01 02 03", "00, 33, 11 22 33", "30, 03, 21 12 03", "31, 01, 21 11 01", "00, 12, 11 12"})
    void takesTheDiceBetweenTwoReportedEnds(String from, String to, String expected) {
        Stroke stroke = new Stroke(BOARD, Stroke.centreOf(Games.cells(from).getFirst()));

        assertThat(stroke.moveTo(Stroke.centreOf(Games.cells(to).getFirst()))).isEqualTo(Games.cells(expected));
    }

    @Property(seed = "1")
    void aDiagonalThatBowsFarOutOfLineCatchesNoNeighbour(@ForAll @DoubleRange(min = -0.24, max = 0.24) double bow) {
        Stroke stroke = new Stroke(BOARD, new Point2D(1.5, 1.5));
        List<Cell> entered = new ArrayList<>(stroke.moveTo(new Point2D(2 + bow, 2 - bow)));
        entered.addAll(stroke.moveTo(new Point2D(2.5, 2.5)));

        assertThat(entered).containsExactly(new Cell(2, 2));
    }

    @Property(seed = "1")
    void anyTwoEndsAreJoinedByDiceThatTouch(@ForAll @IntRange(max = 15) int from, @ForAll @IntRange(max = 15) int to) {
        Cell start = BOARD.cells().get(from);
        Cell end = BOARD.cells().get(to);
        List<Cell> path = new ArrayList<>(List.of(start));
        path.addAll(new Stroke(BOARD, Stroke.centreOf(start)).moveTo(Stroke.centreOf(end)));

        assertThat(new Trace(path).endsAt(end)).isTrue();
    }

    @Test
    void takesNothingOnTheWayRoundTheOutside() {
        Stroke stroke = new Stroke(BOARD, new Point2D(0.5, 0.5));

        assertThat(stroke.moveTo(new Point2D(0.5, -1))).isEmpty();
        assertThat(stroke.moveTo(new Point2D(3.5, -1))).isEmpty();
        assertThat(stroke.moveTo(new Point2D(3.5, 0.5))).containsExactly(new Cell(0, 3));
    }
}
