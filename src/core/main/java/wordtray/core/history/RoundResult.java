package wordtray.core.history;

import java.util.Optional;
import wordtray.core.mode.Round;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Level;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.threads.Blocking;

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

    /** Has every rival play the board, to find the level. */
    @Blocking
    public static RoundResult of(Round round) {
        return new RoundResult(round.ladder().map(Ladder::level), round.scoreline());
    }
}
