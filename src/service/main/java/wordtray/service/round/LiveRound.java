package wordtray.service.round;

import java.time.Duration;
import java.util.List;
import wordtray.core.board.Trace;
import wordtray.core.contest.Opponent;
import wordtray.core.game.Game;
import wordtray.core.game.RoundCode;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Mode;
import wordtray.core.round.Allowance;
import wordtray.core.round.AwakeTicker;
import wordtray.core.round.Entry;
import wordtray.core.round.Round;
import wordtray.core.round.Ticker;

/**
 * A round that is being played, and its one owner. It saves itself as it goes and when it ends, whoever is showing it.
 * It begins paused. Safe to share between threads.
 */
public final class LiveRound {
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);

    private final Round round;
    private final RoundWriter writer;
    private PlayedRound saved;
    private boolean closed;

    LiveRound(PlayedRound start, Ticker ticker, RoundWriter writer) {
        this.round = start.round(new AwakeTicker(ticker));
        this.writer = writer;
        this.saved = start;
    }

    /** The round as it stands. */
    public synchronized PlayedRound snapshot() {
        return saved.upTo(round);
    }

    public synchronized Mode mode() {
        return saved.mode();
    }

    public synchronized Game game() {
        return saved.game();
    }

    public synchronized Round.State state() {
        return round.state();
    }

    public synchronized Duration elapsed() {
        return round.elapsed();
    }

    public synchronized Allowance allowance() {
        return round.allowance();
    }

    /** Starts the clock, or starts it again. While it runs, call {@link #tick} several times a second. */
    public synchronized void resume() {
        round.resume();
    }

    public synchronized void pause() {
        round.pause();
        save();
    }

    /** Notices the passing of time, which may end the round. */
    public synchronized void tick() {
        if (round.state() == Round.State.OVER
                || round.elapsed().minus(saved.elapsed()).compareTo(SAVE_INTERVAL) >= 0) {
            save();
        }
    }

    /** Judges typed words in turn, and gives their entries. There are none unless the clock is running. */
    public synchronized List<Entry> enter(List<String> words) {
        return kept(words.stream().flatMap(word -> round.enter(word).stream()).toList());
    }

    /** Judges a path, which may spell more than one word. */
    public synchronized List<Entry> enter(Trace trace) {
        return kept(round.enter(trace));
    }

    /** Seats a challenger, unless the round has another player already. */
    synchronized void challenge(RoundCode.Challenge friend) {
        if (saved.game().opponents().isEmpty()) {
            saved = saved.against(friend);
            save();
        }
    }

    /** Takes a party's players as they now stand. They are saved with the next tick. */
    public synchronized void seat(List<Opponent> players) {
        if (!closed) {
            saved = saved.withGame(saved.game().withOpponents(players));
        }
    }

    public synchronized void takeHint() {
        if (round.state() == Round.State.RUNNING) {
            saved = saved.withHints(saved.hints().ask(round.scorecard()));
            save();
        }
    }

    /** Ends the round if it has not ended by itself, and gives it. */
    public synchronized PlayedRound finish() {
        if (!closed) {
            close();
            saved = snapshot().settled();
            writer.finish(saved);
        }
        return saved;
    }

    /** From here on it takes no words and writes nothing. */
    synchronized void close() {
        closed = true;
        round.finish();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void save() {
        if (round.state() == Round.State.OVER) {
            finish();
        } else {
            saved = snapshot();
            writer.save(saved);
        }
    }

    private List<Entry> kept(List<Entry> made) {
        if (!made.isEmpty()) {
            save();
        }
        return made;
    }
}
