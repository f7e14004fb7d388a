package wordtray.core.history;

import java.util.Optional;
import wordtray.core.contest.Ladder;
import wordtray.core.contest.Level;
import wordtray.core.contest.Match;
import wordtray.core.contest.Scoreline;

/**
 * What a finished round came to.
 *
 * @param level nothing if there is no comparing it with the rivals
 * @param match nothing unless it was one of several rounds at a party
 */
public record RoundResult(Optional<Level> level, Scoreline scoreline, Optional<MatchResult> match) {
    /** Where a match stood after one of its rounds. */
    public record MatchResult(Match match, Scoreline totals) {}

    public RoundResult(Optional<Level> level, Scoreline scoreline) {
        this(level, scoreline, Optional.empty());
    }

    /** Slow, since every rival plays the board. */
    public static RoundResult of(PlayedRound round) {
        return new RoundResult(round.ladder().map(Ladder::level), round.scoreline());
    }
}
