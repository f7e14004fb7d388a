package wordtray.app.round;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import wordtray.app.common.Messages;
import wordtray.core.round.Allowance;
import wordtray.core.round.Round;
import wordtray.core.rules.ClockRule;
import wordtray.data.text.Wording;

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

    static Gauge of(Round round) {
        Allowance left = round.allowance();
        ClockRule clock = left.clock();
        String text = Wording.allowance(left, round.elapsed());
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
        double share = (double) round.timeLeft().toMillis() / clock.start().toMillis();
        return new Gauge(
                text,
                Math.min(1, share),
                round.timeLeft().compareTo(warning) <= 0,
                Math.ceilDiv(round.timeLeft().toMillis(), 1000));
    }

    /** What to tell a player who cannot see the clock, now that it has moved on from another reading. */
    Optional<String> warningAfter(Gauge before) {
        if (seconds == 0) {
            return Optional.of(text).filter(_ -> urgent && !before.urgent);
        }
        return WARNINGS.stream()
                .filter(mark -> seconds <= mark && mark < before.seconds)
                .findAny()
                .map(_ -> Messages.say("round.secondsLeft", seconds));
    }

    /** Why a round has ended by itself. */
    static String ending(Round round) {
        Allowance left = round.allowance();
        if (!left.isSpent(round.elapsed())) {
            return Messages.say("round.cleared");
        }
        return Messages.say(
                left.clock().isTimed()
                        ? "round.timeUp"
                        : "round.spent." + left.clock().name());
    }
}
