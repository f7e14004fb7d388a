package wordtray.core.daily;

import java.time.LocalDate;
import java.util.Set;
import java.util.stream.Stream;

/** Daily boards played on days that follow one another. */
public record Streak(int current, int longest) {
    /** Today's board may still be played, so a streak that reached yesterday is not yet broken. */
    public static Streak of(Set<LocalDate> days, LocalDate today) {
        int longest = days.stream()
                .filter(day -> !days.contains(day.plusDays(1)))
                .mapToInt(day -> endingOn(day, days))
                .max()
                .orElse(0);
        return new Streak(endingOn(days.contains(today) ? today : today.minusDays(1), days), longest);
    }

    private static int endingOn(LocalDate last, Set<LocalDate> days) {
        return (int)
                Stream.iterate(last, days::contains, day -> day.minusDays(1)).count();
    }
}
