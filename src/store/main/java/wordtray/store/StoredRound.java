package wordtray.store;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.contest.Input;
import wordtray.core.contest.Match;
import wordtray.core.contest.Opponent;
import wordtray.core.game.GameKind;
import wordtray.core.game.Targets;
import wordtray.core.mode.Origin;
import wordtray.core.round.Entry;
import wordtray.core.round.Totals;

/** A round as the database has it. Its board and its words are still text, so reading one solves nothing. */
public record StoredRound(
        long token,
        Origin origin,
        Optional<LocalDate> day,
        Optional<Match> match,
        StoredGame game,
        Duration elapsed,
        List<Entry> entries,
        List<String> hints) {
    /**
     * The game of a stored round.
     *
     * @param solution every word of the board
     * @param folding nothing in a round from before schema 3, which goes by its language's rule
     */
    public record StoredGame(
            GameKind kind,
            String language,
            String wordsVersion,
            String board,
            String solution,
            Optional<String> folding,
            boolean familyFilter,
            Targets targets,
            Set<String> added,
            Set<String> hidden,
            List<StoredOpponent> opponents) {}

    public record StoredOpponent(String name, Input input, int minLength, List<Opponent.Find> finds) {}

    /** What the history, the high scores and the charts read, so that they need not solve the board. */
    public record Summary(Totals found, Totals possible, int everydayFound, int everydayPossible, int addedScore) {}
}
