package wordtray.core.scoring;

/**
 * A run of rounds at a party, as far as one of them.
 *
 * @param token names the match wherever it is kept
 * @param round from 1, or 0 before the first
 */
public record Match(long token, Scoring scoring, int round, int rounds) {
    /** The most that a host can choose. A match on a set has a round for each of its boards. */
    public static final int MOST_ROUNDS = 7;

    public Match {
        if (rounds < 1 || round < 0 || round > rounds) {
            throw new IllegalArgumentException("No match has round " + round + " of " + rounds);
        }
    }

    public boolean isLastRound() {
        return round == rounds;
    }

    public Match next() {
        return new Match(token, scoring, round + 1, rounds);
    }
}
