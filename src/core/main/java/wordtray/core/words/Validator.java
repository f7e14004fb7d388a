package wordtray.core.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;

/**
 * Finds the path that spells some folded text on one board, by depth-first search. It knows no dictionary. Every
 * search throws {@link SearchLimitException} if it has too many paths to try.
 */
public final class Validator {

    /** Small enough to run between two key presses. */
    private static final int MAX_STEPS = 500_000;

    private final Board board;
    private final List<List<String>> readings;
    private final List<List<Cell>> neighbours;

    public Validator(Board board, RuleSet rules) {
        this.board = board;
        this.readings = board.faces().stream().map(rules::readings).toList();
        this.neighbours = board.cells().stream().map(board::neighbours).toList();
    }

    /** A path that spells the word. */
    public Optional<Trace> find(String word) {
        return new Search(word, Trace.EMPTY, (_, wholeFace) -> wholeFace).run();
    }

    /** A path that spells the word and ends at the cell, keeping to the preferred path as far as it can. */
    public Optional<Trace> findEndingAt(String word, Cell last, Trace preferred) {
        return new Search(word, preferred, (cell, wholeFace) -> wholeFace && cell.equals(last)).run();
    }

    /**
     * A path for a word that is still being typed, keeping to the preferred path as far as it can. The text may stop
     * halfway through a two-letter face.
     */
    public Optional<Trace> findStart(String text, Trace preferred) {
        return new Search(text, preferred, (_, _) -> true).run();
    }

    /** Spares a search of every path for text that could never fit, such as 17 A's on a board of 16. */
    private boolean hasLettersFor(String text) {
        Map<Integer, Integer> spare = new HashMap<>();
        board.faces().forEach(face -> face.letters().chars().forEach(letter -> spare.merge(letter, 1, Integer::sum)));
        return text.chars().allMatch(letter -> spare.merge(letter, -1, Integer::sum) >= 0);
    }

    /** Where a path may stop once the text has run out. */
    private interface Ending {
        boolean allows(Cell cell, boolean wholeFace);
    }

    private final class Search {
        private final String text;
        private final List<Cell> preferred;
        private final Ending ending;
        private final List<Cell> path = new ArrayList<>();
        private final boolean[] used = new boolean[readings.size()];
        private int steps;

        Search(String text, Trace preferred, Ending ending) {
            this.text = text;
            this.preferred = preferred.cells();
            this.ending = ending;
        }

        Optional<Trace> run() {
            return !text.isEmpty() && hasLettersFor(text) && visitAny(board.cells(), 0)
                    ? Optional.of(new Trace(path))
                    : Optional.empty();
        }

        private boolean visitAny(List<Cell> cells, int from) {
            Cell first = path.size() < preferred.size() ? preferred.get(path.size()) : null;
            if (first != null && cells.contains(first) && visit(first, from)) {
                return true;
            }
            for (Cell cell : cells) {
                if (!cell.equals(first) && visit(cell, from)) {
                    return true;
                }
            }
            return false;
        }

        private boolean visit(Cell cell, int from) {
            int index = board.indexOf(cell);
            if (used[index]) {
                return false;
            }
            used[index] = true;
            path.add(cell);
            for (String reading : readings.get(index)) {
                if (goesOn(cell, reading, from)) {
                    return true;
                }
            }
            path.removeLast();
            used[index] = false;
            return false;
        }

        private boolean goesOn(Cell cell, String reading, int from) {
            int left = text.length() - from;
            if (!text.regionMatches(from, reading, 0, Math.min(left, reading.length()))) {
                return false;
            }
            if (++steps > MAX_STEPS) {
                throw new SearchLimitException(MAX_STEPS);
            }
            return left <= reading.length()
                    ? ending.allows(cell, left == reading.length())
                    : visitAny(neighbours.get(board.indexOf(cell)), from + reading.length());
        }
    }
}
