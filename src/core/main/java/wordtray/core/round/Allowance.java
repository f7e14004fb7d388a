package wordtray.core.round;

import java.time.Duration;
import java.util.List;
import wordtray.core.rules.ClockRule;

/**
 * What a clock has left to give, after some entries. Times are counted from the start of the round.
 *
 * @param deadline when the time runs out if nothing more is entered
 * @param restsUntil when the clock moves again after the latest word
 */
public record Allowance(ClockRule clock, Duration deadline, Duration restsUntil, int strikesLeft, int guessesLeft) {
    public static Allowance of(ClockRule clock, List<Entry> entries) {
        Allowance allowance = new Allowance(clock, clock.start(), Duration.ZERO, clock.strikes(), clock.guesses());
        for (Entry entry : entries) {
            allowance = allowance.after(entry);
        }
        return allowance;
    }

    /** Always zero on a clock that is not timed. */
    public Duration timeLeft(Duration elapsed) {
        return later(Duration.ZERO, deadline.minus(later(elapsed, restsUntil)));
    }

    public boolean isSpent(Duration elapsed) {
        return (clock.isTimed() && timeLeft(elapsed).isZero())
                || (clock.strikes() > 0 && strikesLeft == 0)
                || (clock.guesses() > 0 && guessesLeft == 0);
    }

    /** A word that is too short or repeated is a slip and not a guess, so it costs nothing. */
    Allowance after(Entry entry) {
        return switch (entry.ruling().verdict()) {
            case ACCEPTED -> afterWord(entry.at());
            case NOT_ON_BOARD, NOT_IN_DICTIONARY ->
                new Allowance(
                        clock,
                        later(entry.at(), deadline.minus(clock.penalty())),
                        restsUntil,
                        oneLess(strikesLeft),
                        oneLess(guessesLeft));
            case TOO_SHORT, DUPLICATE -> this;
        };
    }

    /** What is left once a word has scored at some time. */
    public Allowance afterWord(Duration at) {
        Duration left = timeLeft(at).plus(clock.gain());
        Duration kept = clock.capped() && left.compareTo(clock.start()) > 0 ? clock.start() : left;
        Duration moves = at.plus(clock.rest());
        return new Allowance(clock, moves.plus(kept), moves, strikesLeft, oneLess(guessesLeft));
    }

    private static int oneLess(int count) {
        return Math.max(0, count - 1);
    }

    private static Duration later(Duration one, Duration other) {
        return one.compareTo(other) > 0 ? one : other;
    }
}
