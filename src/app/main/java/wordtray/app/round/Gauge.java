package wordtray.app.round;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import wordtray.core.round.Allowance;
import wordtray.core.rules.ClockRule;
import wordtray.text.Messages;

/**
 * What the round's clock shows, whether it counts time, strikes or guesses.
 *
 * @param share how much is left, from 0 to 1
 * @param urgent whether the end is near
 * @param seconds the time left, or 0 if the round is not timed
 */
public record Gauge(String text, double share, boolean urgent, long seconds) {
    private static final Duration LAST_SECONDS = Duration.ofSeconds(10);
    private static final int LAST_GUESSES = 3;
    private static final List<Integer> WARNINGS = List.of(60, 30, 10);

    static Gauge of(Allowance left, Duration elapsed, Messages messages) {
        ClockRule clock = left.clock();
        String text = messages.games().allowance(left, elapsed);
        if (clock.strikes() > 0) {
            return new Gauge(text, (double) left.strikesLeft() / clock.strikes(), left.strikesLeft() <= 1, 0);
        }
        if (clock.guesses() > 0) {
            return new Gauge(
                    text, (double) left.guessesLeft() / clock.guesses(), left.guessesLeft() <= LAST_GUESSES, 0);
        }
        if (!clock.isTimed()) {
            return new Gauge(text, 1, false, 0);
        }
        // A short clock would spend half its life in the last ten seconds.
        Duration warning = clock.capped() ? LAST_SECONDS.dividedBy(2) : LAST_SECONDS;
        double share =
                (double) left.timeLeft(elapsed).toMillis() / clock.start().toMillis();
        return new Gauge(
                text,
                Math.min(1, share),
                left.timeLeft(elapsed).compareTo(warning) <= 0,
                Math.ceilDiv(left.timeLeft(elapsed).toMillis(), 1000));
    }

    /** What to tell a player who cannot see the clock, now that it has moved on from another reading. */
    Optional<String> warningAfter(Gauge before, Messages messages) {
        if (seconds == 0) {
            return Optional.of(text).filter(_ -> urgent && !before.urgent);
        }
        return WARNINGS.stream()
                .filter(mark -> seconds <= mark && mark < before.seconds)
                .findAny()
                .map(_ -> messages.get("round.secondsLeft", seconds));
    }

    /** Why a round has ended by itself. */
    static String ending(Allowance left, Duration elapsed, Messages messages) {
        if (!left.isSpent(elapsed)) {
            return messages.get("round.cleared");
        }
        return messages.get(
                left.clock().isTimed()
                        ? "round.timeUp"
                        : "round.spent." + left.clock().name());
    }
}
