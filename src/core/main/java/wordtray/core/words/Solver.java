package wordtray.core.words;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;
import wordtray.core.trie.Trie;

/**
 * Finds every word on a board by depth-first search. It walks the board and the dictionary's trie together, and turns
 * back as soon as no word starts with the letters so far. Safe to share.
 */
public final class Solver {
    /** A few seconds of work, and hundreds of times what the largest board takes with a real word list. */
    private static final int MAX_STEPS = 100_000_000;

    private final Dictionary dictionary;
    private final RuleSet rules;
    private final int maxSteps;

    public Solver(Dictionary dictionary, RuleSet rules) {
        this(dictionary, rules, MAX_STEPS);
    }

    Solver(Dictionary dictionary, RuleSet rules, int maxSteps) {
        this.dictionary = dictionary;
        this.rules = rules;
        this.maxSteps = maxSteps;
    }

    /**
     * Every word that scores, once each, in ascending order.
     *
     * @throws SearchLimitException if the board has too many paths that could be words
     */
    public List<Answer> solve(Board board) {
        return new Search(board).run();
    }

    /**
     * Counts the words of many boards, far faster than solving each.
     *
     * @param familyFilter whether to leave out flagged words
     */
    public Scorer scorer(boolean familyFilter) {
        return new Scorer(dictionary.trie(), rules, familyFilter, maxSteps);
    }

    /** A die as the search sees it. */
    private static final class Square {
        private final Cell cell;
        private final String[] readings;
        private Square[] neighbours = {};
        private boolean used;

        Square(Cell cell, List<String> readings) {
            this.cell = cell;
            this.readings = readings.toArray(String[]::new);
        }
    }

    private final class Search {
        private final Trie trie = dictionary.trie();
        private final Square[] squares;
        private final List<Cell> path = new ArrayList<>();
        private final StringBuilder letters = new StringBuilder();
        private final BitSet wordsSeen = new BitSet();
        private final List<Answer> answers = new ArrayList<>();
        private int steps;

        Search(Board board) {
            squares = board.cells().stream()
                    .map(cell -> new Square(cell, rules.readings(board.face(cell))))
                    .toArray(Square[]::new);
            for (Square square : squares) {
                square.neighbours = board.neighbours(square.cell).stream()
                        .map(cell -> squares[board.indexOf(cell)])
                        .toArray(Square[]::new);
            }
        }

        List<Answer> run() {
            extend(Trie.ROOT, squares);
            return answers.stream().sorted(Comparator.comparing(Answer::text)).toList();
        }

        /** Tries each of some dice as the next of the path, whose letters lead to a node of the trie. */
        private void extend(int node, Square[] choices) {
            for (Square square : choices) {
                if (!square.used) {
                    for (String reading : square.readings) {
                        visit(square, reading, trie.follow(node, reading));
                    }
                }
            }
        }

        private void visit(Square square, String reading, int node) {
            if (node == Trie.NOWHERE) {
                return;
            }
            if (++steps > maxSteps) {
                throw new SearchLimitException(maxSteps);
            }
            square.used = true;
            path.add(square.cell);
            letters.append(reading);

            if (trie.isWord(node) && !wordsSeen.get(node)) {
                wordsSeen.set(node);
                keep(letters.toString());
            }
            extend(node, square.neighbours);

            letters.setLength(letters.length() - reading.length());
            path.removeLast();
            square.used = false;
        }

        private void keep(String word) {
            if (rules.isLongEnough(word)) {
                answers.add(new Answer(dictionary.find(word).orElseThrow(), rules.points(word), new Trace(path)));
            }
        }
    }
}
