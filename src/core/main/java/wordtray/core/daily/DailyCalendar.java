package wordtray.core.daily;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.core.puzzle.PuzzleMarks;

/** The sprints and the puzzles that a player has made of the daily boards in one language. */
public record DailyCalendar(Map<LocalDate, Try> tries, PuzzleMarks marks) {
    public static final DailyCalendar EMPTY = new DailyCalendar(Map.of(), PuzzleMarks.NONE);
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

    public PuzzleMark puzzleOn(LocalDate day) {
        return marks.of(PuzzleId.ofDay(day));
    }

    /** Whether a day had its sprint finished or its first star earned in time. */
    public boolean isInStreak(LocalDate day) {
        return tryOn(day)
                        .filter(made -> made.onTime() && made.score().isPresent())
                        .isPresent()
                || puzzleOn(day).starredOn().equals(Optional.of(day));
    }

    public Streak streak(LocalDate today) {
        Stream<LocalDate> starred = marks.all().values().stream().flatMap(mark -> mark.starredOn().stream());
        return Streak.of(
                Stream.concat(tries.keySet().stream(), starred)
                        .filter(this::isInStreak)
                        .collect(Collectors.toSet()),
                today);
    }
}
