package wordtray.core.words;

import java.util.stream.IntStream;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;

/** Adds up the words of one board after another, without listing them. Use it from one thread. */
public final class Scorer {
    private static final int LONGEST_WORD = 2 * Board.MAX_CELLS;

    private final Search search;
    private final int[] pointsByLength;
    private final int minLength;
    private final boolean familyFilter;
    private final Search.Finder adder = this::add;
    private int words;
    private int points;

    /** The number of words on a board, and what they are worth. */
    public record Score(int words, int points) {}

    Scorer(Search search, RuleSet rules, boolean familyFilter) {
        this.search = search;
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
        search.run(board, adder);
        return new Score(words, points);
    }

    private void add(int letters, boolean flagged, long trail) {
        if (letters >= minLength && !(familyFilter && flagged)) {
            words++;
            points += pointsByLength[letters];
        }
    }
}
