package wordtray.core.coach;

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
import wordtray.core.rules.RuleSet;

/**
 * A board that was built around some words. Read it with the Qu die's U optional, in case one has a Q alone.
 *
 * @param words those that were laid on it
 */
public record PracticeBoard(Board board, List<String> words) {
    public static final int PROMISED = 5;

    /** A longer word could need a board too large to play on. */
    public static final int LONGEST_WORD = 16;

    private static final int MOST_WORDS = 7;
    private static final int TRIES = 150;
    private static final int STEPS = 300;

    /**
     * Lays at least five of the words, the earlier ones by preference, and fills the gaps from the dice. Words that do
     * not fit the dice's own tray get a larger one.
     */
    public static PracticeBoard around(List<String> words, DiceSet dice, RandomGenerator random) {
        if (words.size() < PROMISED || words.stream().anyMatch(word -> RuleSet.lengthOf(word) > LONGEST_WORD)) {
            throw new IllegalArgumentException("A practice board needs five words that can fit: " + words);
        }
        List<Face> spare = dice.dice().stream()
                .flatMap(die -> die.faces().stream())
                .filter(face -> !face.isBlank())
                .toList();
        for (int tries = 0; ; tries++) {
            Layout layout = new Layout(dice.side() + tries / TRIES, random);
            List<String> order = new ArrayList<>(words);
            // The most pressing word always goes first. Shuffling the rest lets another try get past an awkward one.
            Collections.shuffle(order.subList(1, Math.min(order.size(), 1 + tries)), random);
            List<String> laid = new ArrayList<>();
            order.stream()
                    .takeWhile(_ -> laid.size() < MOST_WORDS)
                    .filter(layout::lay)
                    .forEachOrdered(laid::add);
            if (laid.size() >= PROMISED) {
                return new PracticeBoard(layout.filled(spare), laid);
            }
        }
    }

    /** A tray that is being filled. A blank is a cell that is still free. */
    private static final class Layout {
        private final Board shape;
        private final List<Face> faces;
        private final RandomGenerator random;
        private final Set<Cell> path = new HashSet<>();
        private int steps;

        Layout(int side, RandomGenerator random) {
            this.faces = new ArrayList<>(Collections.nCopies(side * side, Face.BLANK));
            this.shape = new Board(side, side, faces);
            this.random = random;
        }

        boolean lay(String word) {
            List<Face> wanted = word.replace("qu", "q")
                    .codePoints()
                    .mapToObj(Character::toString)
                    .map(Face::new)
                    .toList();
            for (int fresh = 0; fresh <= wanted.size(); fresh++) {
                steps = 0;
                if (lay(wanted, shape.cells(), fresh)) {
                    return true;
                }
            }
            return false;
        }

        /** A depth-first search that may fill at most so many free cells, so that words share what they can. */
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
                            wanted.subList(1, wanted.size()),
                            shape.neighbours(cell),
                            before.isBlank() ? fresh - 1 : fresh);
                    path.remove(cell);
                    if (laid) {
                        return true;
                    }
                    faces.set(shape.indexOf(cell), before);
                }
            }
            return false;
        }

        Board filled(List<Face> spare) {
            faces.replaceAll(face -> face.isBlank() ? spare.get(random.nextInt(spare.size())) : face);
            return new Board(shape.rows(), shape.columns(), faces);
        }
    }
}
