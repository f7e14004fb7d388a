package wordtray.core.daily;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The daily boards that have been tried in one language. */
public record DailyCalendar(Map<LocalDate, Try> tries) {
    /**
     * The try that stands for a day.
     *
     * @param token names its round, which may have been deleted
     * @param onTime whether it is part of a streak once it is finished
     * @param score nothing until it is finished
     * @param revealed whether the day's missed words have been shown
     */
    public record Try(long token, boolean onTime, OptionalInt score, boolean revealed) {
        public Try reveal() {
            return new Try(token, onTime, score, true);
        }
    }

    public Optional<Try> tryOn(LocalDate day) {
        return Optional.ofNullable(tries.get(day));
    }

    /** Whether a day's board was finished in time. */
    public boolean isInStreak(LocalDate day) {
        return tryOn(day)
                .filter(made -> made.onTime() && made.score().isPresent())
                .isPresent();
    }

    public Streak streak(LocalDate today) {
        return Streak.of(tries.keySet().stream().filter(this::isInStreak).collect(Collectors.toSet()), today);
    }
}
