package wordtray.core.craft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;

/** A tray that words are being laid on. A blank is a cell that is still free. */
public final class Layout {
    private static final int STEPS = 300;

    private final Board shape;
    private final List<Face> faces;
    private final RandomGenerator random;
    private final Set<Cell> path = new HashSet<>();
    private int steps;

    public Layout(int side, RandomGenerator random) {
        this.faces = new ArrayList<>(Collections.nCopies(side * side, Face.BLANK));
        this.shape = new Board(side, side, faces);
        this.random = random;
    }

    /** Lays a word if there is room for it, sharing as many dice as it can with those before. */
    public boolean lay(String word) {
        List<Face> wanted = word.replace("qu", "q")
                .codePoints()
                .mapToObj(Character::toString)
                .map(Face::new)
                .toList();
        for (int fresh = 0; fresh <= wanted.size() && wanted.size() <= faces.size(); fresh++) {
            steps = 0;
            if (lay(wanted, shape.cells(), fresh)) {
                return true;
            }
        }
        return false;
    }

    /** A depth-first search that may fill at most so many free cells. */
    private boolean lay(List<Face> wanted, List<Cell> choices, int fresh) {
        if (wanted.isEmpty()) {
            return true;
        }
        List<Cell> cells = new ArrayList<>(choices);
        Collections.shuffle(cells, random);
        for (Cell cell : cells) {
            Face before = faces.get(shape.indexOf(cell));
            boolean fits = before.isBlank() ? fresh > 0 : before.equals(wanted.getFirst());
            if (fits && steps++ < STEPS && path.add(cell)) {
                faces.set(shape.indexOf(cell), wanted.getFirst());
                boolean laid = lay(
                        wanted.subList(1, wanted.size()), shape.neighbours(cell), before.isBlank() ? fresh - 1 : fresh);
                path.remove(cell);
                if (laid) {
                    return true;
                }
                faces.set(shape.indexOf(cell), before);
            }
        }
        return false;
    }

    /** The board, with its gaps filled from the faces of some dice. */
    public Board filled(DiceSet dice) {
        List<Face> spare = dice.dice().stream()
                .flatMap(die -> die.faces().stream())
                .filter(face -> !face.isBlank())
                .toList();
        faces.replaceAll(face -> face.isBlank() ? spare.get(random.nextInt(spare.size())) : face);
        return new Board(shape.rows(), shape.columns(), faces);
    }
}
