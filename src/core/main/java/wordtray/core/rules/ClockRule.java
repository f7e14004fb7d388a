package wordtray.core.rules;

import static java.time.Duration.ZERO;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What ends a round. Every clock is these few numbers, and a zero turns one off.
 *
 * @param start the time at the start
 * @param gain added by each word
 * @param penalty taken by each wrong word
 * @param capped whether the time never rises above its start
 * @param rest how long the clock stands still after each word
 * @param strikes the wrong words that end the round
 * @param guesses the words, right or wrong, that end the round
 */
public record ClockRule(
        String name,
        Duration start,
        Duration gain,
        Duration penalty,
        boolean capped,
        Duration rest,
        int strikes,
        int guesses) {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration SHORT = Duration.ofSeconds(20);
    private static final Duration STEP = Duration.ofSeconds(5);

    public static final ClockRule THREE_MINUTES = fixed(Duration.ofMinutes(3));
    public static final ClockRule GAIN = new ClockRule("gain", MINUTE, STEP, ZERO, false, ZERO, 0, 0);
    public static final ClockRule PENALTY = new ClockRule("penalty", MINUTE, STEP, STEP, false, ZERO, 0, 0);
    public static final ClockRule REFILL = new ClockRule("refill", SHORT, SHORT, ZERO, true, ZERO, 0, 0);
    public static final ClockRule REST = new ClockRule("rest", MINUTE, ZERO, ZERO, false, STEP, 0, 0);
    public static final ClockRule STRIKES = new ClockRule("strikes", ZERO, ZERO, ZERO, false, ZERO, 3, 0);
    public static final ClockRule GUESSES = new ClockRule("guesses", ZERO, ZERO, ZERO, false, ZERO, 0, 30);
    public static final ClockRule UNTIMED = new ClockRule("untimed", ZERO, ZERO, ZERO, false, ZERO, 0, 0);

    /** Codes name a clock by its place here, so a new one goes at the end. */
    public static final List<ClockRule> ALL =
            List.of(THREE_MINUTES, GAIN, PENALTY, REFILL, REST, STRIKES, GUESSES, UNTIMED);

    public static ClockRule fixed(Duration time) {
        if (!time.isPositive()) {
            throw new IllegalArgumentException("A fixed clock needs some time: " + time);
        }
        return new ClockRule("fixed", time, ZERO, ZERO, false, ZERO, 0, 0);
    }

    /** One of {@link #ALL}. Only the fixed clock takes the time. */
    public static Optional<ClockRule> named(String name, Duration time) {
        return ALL.stream()
                .filter(clock -> clock.name.equals(name))
                .findFirst()
                .map(clock -> clock.isFixed() ? fixed(time) : clock);
    }

    public boolean isFixed() {
        return name.equals(THREE_MINUTES.name);
    }

    /** Whether time can run out. Where it cannot, finding every word ends the round. */
    public boolean isTimed() {
        return start.isPositive();
    }

    /** How long a round counts as having lasted. Finishing early does not shorten it, or it would rob the rivals. */
    public Duration span(Duration elapsed) {
        return elapsed.compareTo(start) > 0 ? elapsed : start;
    }
}
