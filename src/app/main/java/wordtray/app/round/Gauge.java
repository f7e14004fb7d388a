package wordtray.app.round;

import java.time.Duration;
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
 */
public record Gauge(String text, double share, boolean urgent) {
    private static final Duration LAST_SECONDS = Duration.ofSeconds(10);
    private static final int LAST_GUESSES = 3;

    static Gauge of(Round round) {
        Allowance left = round.allowance();
        ClockRule clock = left.clock();
        String text = Wording.allowance(left, round.elapsed());
        if (clock.strikes() > 0) {
            return new Gauge(text, (double) left.strikesLeft() / clock.strikes(), left.strikesLeft() <= 1);
        }
        if (clock.guesses() > 0) {
            return new Gauge(text, (double) left.guessesLeft() / clock.guesses(), left.guessesLeft() <= LAST_GUESSES);
        }
        if (!clock.isTimed()) {
            return new Gauge(text, 1, false);
        }
        // A short clock would spend half its life in the last ten seconds.
        Duration warning = clock.capped() ? LAST_SECONDS.dividedBy(2) : LAST_SECONDS;
        double share = (double) round.timeLeft().toMillis() / clock.start().toMillis();
        return new Gauge(text, Math.min(1, share), round.timeLeft().compareTo(warning) <= 0);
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
