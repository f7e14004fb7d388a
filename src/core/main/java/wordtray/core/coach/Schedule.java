package wordtray.core.coach;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** When a practice word comes back. */
public final class Schedule {
    private static final List<Duration> GAPS =
            Stream.of(1, 3, 7, 16, 35, 90, 180).map(Duration::ofDays).toList();

    private Schedule() {}

    /** The number of times running that a word has been found. */
    public static int streakAfter(int streak, boolean found) {
        return found ? streak + 1 : 0;
    }

    /** A day after a miss, and longer with each find. */
    public static Duration gap(int streak) {
        return GAPS.get(Math.min(streak, GAPS.size() - 1));
    }
}
