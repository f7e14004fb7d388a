package wordtray.core.craft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;

/** Lays words on a tray. A blank is a cell that is still free. */
public final class Layout {
    /** A search that has not found room by now seldom does. */
    private static final int STEPS = 400;

    private final int side;
    private final int[] everyCell;
    private final int[][] neighbours;
    private final RandomGenerator random;
    private int steps;

    Layout(int side, RandomGenerator random) {
        this.side = side;
        this.random = random;
        Board shape = empty();
        everyCell = IntStream.range(0, side * side).toArray();
        neighbours = shape.cells().stream()
                .map(cell ->
                        shape.neighbours(cell).stream().mapToInt(shape::indexOf).toArray())
                .toArray(int[][]::new);
    }

    Board empty() {
        return new Board(side, side, Collections.nCopies(side * side, Face.BLANK));
    }

    /** The dice that spell a folded word. */
    public static List<Face> faces(String word) {
        return word.replace("qu", "q")
                .codePoints()
                .mapToObj(Character::toString)
                .map(Face::new)
                .toList();
    }

    /** The fewest free cells that some faces could need, wherever the others lie. */
    static int lacking(Board board, List<Face> wanted) {
        List<Face> lacking = new ArrayList<>(wanted);
        board.faces().forEach(lacking::remove);
        return lacking.size();
    }

    /** The board with a word laid on it, which shares as many dice as it can, or nothing if there is no room. */
    Optional<Board> lay(Board board, List<Face> wanted) {
        Face[] faces = board.faces().toArray(Face[]::new);
        int most = Math.min(wanted.size(), Collections.frequency(board.faces(), Face.BLANK));
        for (int fresh = lacking(board, wanted); fresh <= most; fresh++) {
            steps = 0;
            if (lay(faces, new boolean[faces.length], wanted, everyCell, fresh)) {
                return Optional.of(new Board(side, side, List.of(faces)));
            }
        }
        return Optional.empty();
    }

    /** A depth-first search that may fill at most so many free cells. */
    private boolean lay(Face[] faces, boolean[] used, List<Face> wanted, int[] choices, int fresh) {
        if (wanted.isEmpty()) {
            return true;
        }
        int first = random.nextInt(choices.length);
        for (int turn = 0; turn < choices.length; turn++) {
            int cell = choices[(first + turn) % choices.length];
            Face before = faces[cell];
            if (!used[cell] && (before.isBlank() ? fresh > 0 : before.equals(wanted.getFirst())) && steps++ < STEPS) {
                used[cell] = true;
                faces[cell] = wanted.getFirst();
                if (lay(
                        faces,
                        used,
                        wanted.subList(1, wanted.size()),
                        neighbours[cell],
                        fresh - (before.isBlank() ? 1 : 0))) {
                    return true;
                }
                used[cell] = false;
                faces[cell] = before;
            }
        }
        return false;
    }

    /** Every face of some dice that has letters, so that the common letters come often. */
    static List<Face> spare(DiceSet dice) {
        return dice.dice().stream()
                .flatMap(die -> die.faces().stream())
                .filter(face -> !face.isBlank())
                .toList();
    }

    /** The board, with its gaps filled by chance from the faces of some dice. */
    Board filled(Board board, DiceSet dice) {
        List<Face> spare = spare(dice);
        return new Board(
                side,
                side,
                board.faces().stream()
                        .map(face -> face.isBlank() ? spare.get(random.nextInt(spare.size())) : face)
                        .toList());
    }
}
