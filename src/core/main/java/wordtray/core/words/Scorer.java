package wordtray.core.words;

import java.util.stream.IntStream;
import wordtray.core.batch.BreadthFirstSearch;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;
import wordtray.core.trie.Trie;

/** Adds up the words of one board after another, without listing them. Use it from one thread. */
public final class Scorer {
    private static final int LONGEST_WORD = 2 * Board.MAX_CELLS;

    private final BreadthFirstSearch search;
    private final int maxSteps;
    private final int[] pointsByLength;
    private final int minLength;
    private final boolean familyFilter;
    private final BreadthFirstSearch.Finder adder = this::add;
    private int words;
    private int points;

    /** The number of words on a board, and what they are worth. */
    public record Score(int words, int points) {}

    Scorer(Trie trie, RuleSet rules, boolean familyFilter, int maxSteps) {
        this.search = new BreadthFirstSearch(trie, rules, maxSteps);
        this.maxSteps = maxSteps;
        this.pointsByLength =
                IntStream.rangeClosed(0, LONGEST_WORD).map(rules::pointsFor).toArray();
        this.minLength = rules.minLength();
        this.familyFilter = familyFilter;
    }

    /**
     * Gives the totals of what {@link Solver#solve} would list.
     *
     * @throws SearchLimitException if the board has too many paths that could be words
     */
    public Score score(Board board) {
        words = 0;
        points = 0;
        if (!search.run(board, adder)) {
            throw new SearchLimitException(maxSteps);
        }
        return new Score(words, points);
    }

    private void add(int letters, boolean flagged) {
        if (letters >= minLength && !(familyFilter && flagged)) {
            words++;
            points += pointsByLength[letters];
        }
    }
}
