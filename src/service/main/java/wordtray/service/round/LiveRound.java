package wordtray.service.round;

import java.time.Duration;
import java.util.List;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.players.Participant;
import wordtray.core.puzzle.Blank;
import wordtray.core.round.Allowance;
import wordtray.core.round.AwakeTicker;
import wordtray.core.round.Entry;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Ticker;

/**
 * A round that is being played, and its one owner. It runs its own clock, and saves itself as it goes and when it
 * ends, whoever is showing it.
 * It begins paused. Safe to share between threads.
 */
public final class LiveRound {
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);

    private final RoundRunner round;
    private final RoundWriter writer;
    private final Metronome metronome;
    private Runnable stopBeat = () -> {};
    private Round saved;
    private boolean closed;

    LiveRound(Round start, Ticker ticker, Metronome metronome, RoundWriter writer) {
        this.metronome = metronome;
        this.round = start.runner(new AwakeTicker(ticker));
        this.writer = writer;
        this.saved = start;
    }

    /** The round as it stands. */
    public synchronized Round snapshot() {
        return saved.upTo(round);
    }

    public synchronized Mode mode() {
        return saved.mode();
    }

    public synchronized Game game() {
        return saved.game();
    }

    public synchronized RoundRunner.State state() {
        return round.state();
    }

    public synchronized Duration elapsed() {
        return round.elapsed();
    }

    public synchronized Allowance allowance() {
        return round.allowance();
    }

    /** Starts the clock, or starts it again. */
    public synchronized void resume() {
        if (round.state() == RoundRunner.State.PAUSED) {
            round.resume();
            stopBeat = metronome.start(this::tick);
        }
    }

    public synchronized void pause() {
        stopBeat.run();
        round.pause();
        save();
    }

    /** Notices the passing of time, which may end the round. It is for whatever keeps the time, and not for a view. */
    public synchronized void tick() {
        if (round.state() == RoundRunner.State.OVER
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
    synchronized void challenge(ShareCode.Challenge friend) {
        if (saved.opponents().isEmpty()) {
            saved = saved.against(friend);
            save();
        }
    }

    /** Takes a party's players as they now stand. They are saved with the next tick. */
    public synchronized void seat(List<Participant> players) {
        if (!closed) {
            saved = saved.withParticipants(players);
        }
    }

    /** Gives away a little more of one of a puzzle's words, if there is more to give. */
    public synchronized void takeHint(String word) {
        if (round.state() == RoundRunner.State.RUNNING
                && snapshot().puzzle().blank(word).flatMap(Blank::nextHelp).isPresent()) {
            saved = saved.withHints(saved.hints().ask(word));
            save();
        }
    }

    /** Notes a quarter turn of the tray. It is saved with the next tick. */
    public synchronized void turn() {
        saved = saved.turned();
    }

    /** Ends the round if it has not ended by itself, and gives it. */
    public synchronized Round finish() {
        if (!closed) {
            close();
            saved = snapshot().ended();
            writer.finish(saved);
        }
        return saved;
    }

    /** From here on it takes no words and writes nothing. */
    synchronized void close() {
        closed = true;
        stopBeat.run();
        round.finish();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void save() {
        if (round.state() == RoundRunner.State.OVER) {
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
