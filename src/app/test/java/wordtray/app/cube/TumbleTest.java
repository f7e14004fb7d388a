package wordtray.app.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.dice.SeededRandom;

class TumbleTest {
    private static final double FRAME = 1.0 / 60;

    private static Tumble tumble(int side, long seed) {
        return new Tumble(new Board(side, side, Collections.nCopies(side * side, Face.QU)), new SeededRandom(seed));
    }

    /** The measure is of sharp corners, and those that are drawn are cut back by more than this. */
    @Property(seed = "1", tries = 30)
    void noDiePassesThroughAnotherOrJumps(@ForAll @IntRange(min = 1, max = 6) int side, @ForAll long seed) {
        Tumble tumble = tumble(side, seed);
        List<Tumble.Body> dice = tumble.bodies();
        for (double time = 0; time < Tumble.LAST_LANDING; time += FRAME) {
            List<Point2D> before = dice.stream().map(Tumble.Body::place).toList();
            tumble.advanceTo(time);
            for (int index = 0; index < dice.size(); index++) {
                Tumble.Body die = dice.get(index);
                assertThat(die.place().distance(before.get(index))).isLessThan(0.25);
                assertThat(dice.subList(0, index))
                        .allMatch(other -> die.cube()
                                        .clearance(other.cube(), other.place().subtract(die.place()))
                                        .magnitude()
                                < 0.04);
            }
        }
    }

    @Property(seed = "1", tries = 30)
    void theDiceLandOneAfterAnotherUprightInTheirWells(@ForAll long seed) {
        Tumble tumble = tumble(4, seed);

        tumble.advanceTo(Tumble.LAST_LANDING + FRAME);

        assertThat(tumble.bodies())
                .map(Tumble.Body::sinceLanding)
                .doesNotHaveDuplicates()
                .allMatch(since -> since > 0);
        for (int index = 0; index < 16; index++) {
            Tumble.Body die = tumble.bodies().get(index);
            assertThat(die.place()).isEqualTo(new Point2D(index % 4 + 0.5, Math.floorDiv(index, 4) + 0.5));
            assertThat(die.cube().across().distance(Toss.RESTING_EDGE, 0, 0)
                            + die.cube().down().distance(0, Toss.RESTING_EDGE, 0))
                    .isZero();
        }
    }

    @Property(seed = "1", tries = 30)
    void aDieShowsUpToThreeSidesNeverMirroredAndTurnsOver(@ForAll long seed) {
        Toss toss = Toss.random(1, new SeededRandom(seed));
        Set<Integer> seen = new HashSet<>();
        for (double time = 0; time < 1; time += FRAME) {
            List<Cube.Side> sides = toss.cube(time).sides();
            List<Cube.Side> visible =
                    sides.stream().filter(Cube.Side::isVisible).toList();

            assertThat(visible)
                    .hasSizeBetween(1, 3)
                    .allMatch(side -> side.across().crossProduct(side.down()).getZ() > 0);
            visible.forEach(side -> seen.add(sides.indexOf(side)));
        }
        assertThat(seen).hasSizeGreaterThan(4);
    }

    @Example
    void cubesThatOverlapArePartedTheShortestWay() {
        assertThat(Cube.of(1).clearance(Cube.of(1), new Point2D(0.75, 0.5))).isEqualTo(new Point2D(0.25, 0));
        assertThat(Cube.of(1).clearance(Cube.of(1), new Point2D(1.1, 0.5))).isEqualTo(Point2D.ZERO);
    }
}
