package wordtray.core.puzzle;

import java.time.LocalDate;
import wordtray.core.coach.Habit;

/** Names a puzzle that a player can come back to, within one language. The text is stored, so it never changes. */
public record PuzzleId(String text) {
    public static PuzzleId ofDay(LocalDate day) {
        return new PuzzleId("day " + day);
    }

    public static PuzzleId onTrail(int number) {
        return new PuzzleId("trail " + number);
    }

    public static PuzzleId ofStarredWords(LocalDate day) {
        return new PuzzleId("starred " + day);
    }

    public static PuzzleId ofLesson(Habit habit, LocalDate day) {
        return new PuzzleId("lesson " + day + " " + habit);
    }
}
