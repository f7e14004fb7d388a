package wordtray.core.puzzle;

import java.time.LocalDate;
import java.util.Optional;

/**
 * How far a player has got with a puzzle. It outlasts the history, and any change to the words.
 *
 * @param token names the latest round on it, which may have been deleted
 * @param found of that round's words
 * @param stars the most that any round has earned
 * @param starredOn the day of the first star
 */
public record PuzzleMark(long token, int found, int words, int stars, Optional<LocalDate> starredOn) {
    public static final PuzzleMark NONE = new PuzzleMark(0, 0, 0, 0, Optional.empty());

    /** This mark once a round has got as far as some puzzle. */
    public PuzzleMark after(long round, Puzzle puzzle, LocalDate today) {
        return new PuzzleMark(
                round,
                puzzle.found(),
                puzzle.blanks().size(),
                Math.max(stars, puzzle.stars()),
                starredOn.or(() -> Optional.of(today).filter(_ -> puzzle.stars() > 0)));
    }

    public boolean isBegun() {
        return words > 0;
    }

    public boolean isComplete() {
        return stars == Puzzle.STARS;
    }
}
