package wordtray.app.reveal;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long each word of a reveal stays up. A longer word gets longer, and a big party's are hurried until the last few.
 *
 * @param shared how many words are struck out
 * @param lengths of the words that score, in their order
 */
record Pace(int shared, List<Integer> lengths) {
    static final Duration BREATH = Duration.ofMillis(1500);

    /** A lesson's target stays up long enough to be read aloud. */
    static final Duration TARGET = Duration.ofSeconds(4);

    private static final Duration ALL_SHARED = Duration.ofSeconds(4);
    private static final Duration ONE_SHARED = Duration.ofMillis(350);
    private static final long ALL_HURRIED_MILLIS = 25_000;
    private static final int UNHURRIED = 5;
    private static final long MILLIS_A_LETTER = 450;
    private static final long MOST_MILLIS = 2700;

    Duration ofShared(int index) {
        return index == shared - 1 ? BREATH : Collections.min(List.of(ONE_SHARED, ALL_SHARED.dividedBy(shared)));
    }

    Duration ofScored(int index) {
        int hurried = Math.max(0, lengths.size() - UNHURRIED);
        long wanted = lengths.stream().limit(hurried).mapToLong(Pace::millis).sum();
        long own = millis(lengths.get(index));
        return Duration.ofMillis(
                index < hurried && wanted > ALL_HURRIED_MILLIS ? Math.max(1, own * ALL_HURRIED_MILLIS / wanted) : own);
    }

    private static long millis(int length) {
        return Math.clamp(MILLIS_A_LETTER * (length - 1), MILLIS_A_LETTER, MOST_MILLIS);
    }
}
