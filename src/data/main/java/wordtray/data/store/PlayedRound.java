package wordtray.data.store;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import wordtray.core.round.Entry;
import wordtray.core.round.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.data.game.Game;

/**
 * A round as far as it has got. Immutable, so it can be saved on another thread.
 *
 * @param token names the round in the store
 */
public record PlayedRound(long token, Game game, Duration elapsed, List<Entry> entries) {

    /** A token is also a position in the lock file, so it stays well within what file systems allow. */
    private static final long TOKENS = 1L << 53;

    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);

    public static PlayedRound begin(Game game) {
        return new PlayedRound(new SecureRandom().nextLong(1, TOKENS), game, Duration.ZERO, List.of());
    }

    /** The round to play on with, paused. */
    public Round round(Ticker ticker) {
        return new Round(game.puzzle(), game.kind().time(), ticker, elapsed, entries);
    }

    public PlayedRound upTo(Round round) {
        return new PlayedRound(token, game, round.elapsed(), round.entries());
    }

    /** Whether the round has gone on far enough from here to be saved again: by a word, or by two seconds. */
    public boolean isBehind(Round round) {
        return round.entries().size() > entries.size()
                || round.elapsed().minus(elapsed).compareTo(SAVE_INTERVAL) >= 0;
    }

    public Duration timeLeft() {
        return game.kind().time().minus(elapsed);
    }

    public Scorecard scorecard() {
        return new Scorecard(game.puzzle(), entries);
    }
}
