package wordtray.app.tray;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;

/**
 * Where one die is, and what it shows, at each moment of a shake. Time runs from 0 to 1, and points are in cells.
 *
 * @param stops the places that it jumps between, ending with its own
 * @param faces what comes up in turn: the die's own faces, with the one that it settles on last and nowhere before
 * @param spin the degrees that it turns on the spot
 * @param landing when it reaches its place, and begins its last small bounce
 */
record Flight(List<Point2D> stops, List<Face> faces, double spin, double landing) {
    private static final int JUMPS = 3;
    private static final double BOUNCE = 0.14;

    /** Plans each cell's flight backwards from its place. Neighbours swap at each jump, so the tray stays full. */
    static List<Flight> plan(Roll roll, RandomGenerator random) {
        Board board = roll.board();
        List<List<Cell>> places = new ArrayList<>(List.of(board.cells()));
        while (places.size() <= JUMPS) {
            List<Cell> swapped = swapNeighbours(board, random);
            places.addFirst(places.getFirst().stream()
                    .map(cell -> swapped.get(board.indexOf(cell)))
                    .toList());
        }
        return IntStream.range(0, board.faces().size())
                .mapToObj(die -> new Flight(
                        places.stream()
                                .map(cells -> Stroke.centreOf(cells.get(die)))
                                .toList(),
                        faces(roll.dice().get(die), board.faces().get(die), random),
                        random.nextBoolean() ? 360 : -360,
                        random.nextDouble(0.62, 1 - BOUNCE)))
                .toList();
    }

    private static List<Cell> swapNeighbours(Board board, RandomGenerator random) {
        List<Cell> moved = new ArrayList<>(board.cells());
        for (Cell cell : board.cells()) {
            List<Cell> free = board.neighbours(cell).stream()
                    .filter(other -> moved.get(board.indexOf(other)).equals(other))
                    .toList();
            if (moved.get(board.indexOf(cell)).equals(cell) && !free.isEmpty()) {
                Collections.swap(moved, board.indexOf(cell), board.indexOf(free.get(random.nextInt(free.size()))));
            }
        }
        return moved;
    }

    private static List<Face> faces(Die die, Face last, RandomGenerator random) {
        List<Face> others = new ArrayList<>(die.faces());
        others.removeIf(last::equals);
        Collections.shuffle(others, random);
        Stream<Face> before = IntStream.range(0, random.nextInt(7, 12))
                .mapToObj(turn -> others.isEmpty() ? Face.BLANK : others.get(turn % others.size()));
        return Stream.concat(before, Stream.of(last)).toList();
    }

    Point2D place(double time) {
        double jumps = JUMPS * flown(time);
        int jump = Math.min((int) jumps, JUMPS - 1);
        return stops.get(jump).interpolate(stops.get(jump + 1), jumps - jump).subtract(0, 0.2 * height(time));
    }

    /** From 0 on the tray to 1: jumps that get lower, and a small bounce after landing. */
    double height(double time) {
        if (time < landing) {
            return Math.abs(Math.sin(JUMPS * Math.PI * flown(time))) * (1 - 0.4 * flown(time));
        }
        return 0.3 * Math.sin(Math.PI * Math.min(1, (time - landing) / BOUNCE));
    }

    double angle(double time) {
        double flown = flown(time);
        return spin * flown * flown * (3 - 2 * flown) % 360;
    }

    /** The quarter turns made so far. The last ends with the shake, so that no letter can be read early. */
    double turns(double time) {
        return (faces.size() - 1) * time;
    }

    private double flown(double time) {
        return Math.min(1, time / landing);
    }
}
