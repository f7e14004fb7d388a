package wordtray.core.round;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import wordtray.core.board.Trace;
import wordtray.core.rules.ClockRule;

/** One player against the clock on one board. It begins paused. Use it from one thread. */
public final class RoundRunner {

    public enum State {
        PAUSED,
        RUNNING,
        OVER
    }

    private final SolvedBoard solved;
    private final ClockRule clock;
    private final Stopwatch stopwatch;
    private final Referee referee;
    private final List<Entry> entries;
    private Allowance allowance;
    private boolean finished;

    public RoundRunner(SolvedBoard solved, ClockRule clock, Ticker ticker) {
        this(solved, clock, ticker, Duration.ZERO, List.of());
    }

    /** Takes up a round where it was left. */
    public RoundRunner(SolvedBoard solved, ClockRule clock, Ticker ticker, Duration elapsed, List<Entry> entries) {
        this.solved = solved;
        this.clock = clock;
        this.allowance = Allowance.of(clock, entries);
        this.stopwatch = new Stopwatch(ticker, elapsed);
        this.referee = new Referee(solved, entries);
        this.entries = new ArrayList<>(entries);
        finishIfDone();
    }

    public SolvedBoard solved() {
        return solved;
    }

    public Allowance allowance() {
        return allowance;
    }

    public Duration elapsed() {
        Duration elapsed = stopwatch.elapsed();
        return clock.isTimed() && elapsed.compareTo(allowance.deadline()) > 0 ? allowance.deadline() : elapsed;
    }

    /** Always zero on a clock that is not timed. */
    public Duration timeLeft() {
        return allowance.timeLeft(elapsed());
    }

    public State state() {
        if (finished || allowance.isSpent(elapsed())) {
            return State.OVER;
        }
        return stopwatch.isRunning() ? State.RUNNING : State.PAUSED;
    }

    /** Starts the clock, or starts it again after a pause. */
    public void resume() {
        if (!finished) {
            stopwatch.start();
        }
    }

    public void pause() {
        stopwatch.stop();
    }

    /** Ends the round early. */
    public void finish() {
        stopwatch.stop();
        finished = true;
    }

    /** Judges typed text, and gives its entry. It gives none for blank text, or if the clock is not running. */
    public List<Entry> enter(String text) {
        return text.isBlank() ? List.of() : enter(() -> List.of(referee.judge(text.strip())));
    }

    /**
     * Judges a path, and gives an entry for each new word that it spells, or one that says why there is none. It gives
     * none for an empty path, or if the clock is not running.
     */
    public List<Entry> enter(Trace trace) {
        return trace.isEmpty() ? List.of() : enter(() -> referee.judge(trace));
    }

    private List<Entry> enter(Supplier<List<Ruling>> judge) {
        Duration at = elapsed();
        if (state() != State.RUNNING) {
            return List.of();
        }
        List<Entry> made =
                judge.get().stream().map(ruling -> new Entry(ruling, at)).toList();
        for (Entry entry : made) {
            entries.add(entry);
            allowance = allowance.after(entry);
        }
        finishIfDone();
        return made;
    }

    private void finishIfDone() {
        if (allowance.isSpent(elapsed()) || (!clock.isTimed() && isExhausted())) {
            finish();
        }
    }

    /** A cleared board may still have rarer words to go on for. */
    private boolean isExhausted() {
        Scorecard card = scorecard();
        return !card.found().isEmpty() && card.missed().isEmpty();
    }

    /** Everything that was entered, in order. */
    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    public Scorecard scorecard() {
        return new Scorecard(solved, entries);
    }
}
