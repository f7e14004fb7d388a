package wordtray.core.history;

import java.util.Optional;
import wordtray.core.contest.Ladder;
import wordtray.core.contest.Level;
import wordtray.core.contest.Scoreline;

/**
 * What a finished round came to.
 *
 * @param level nothing if there is no comparing it with the rivals
 */
public record RoundResult(Optional<Level> level, Scoreline scoreline) {
    /** Slow, since every rival plays the board. */
    public static RoundResult of(PlayedRound round) {
        return new RoundResult(round.ladder().map(Ladder::level), round.scoreline());
    }
}
