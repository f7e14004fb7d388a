package wordtray.core.puzzle;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** How far a player has come along a trail. */
public record TrailProgress(PuzzleMarks marks, boolean child) {
    public int stars(int number) {
        return marks.of(PuzzleId.onTrail(number)).stars();
    }

    public int allStars() {
        return IntStream.rangeClosed(1, Trail.LENGTH).map(this::stars).sum();
    }

    /** One star opens the next puzzle. The pictures and each difficulty have an open start. */
    public boolean isOpen(int number) {
        return number == 1
                || stars(number - 1) > 0
                || !Trail.difficultyOf(Trail.chapterOf(number)).equals(Trail.difficultyOf(Trail.chapterOf(number - 1)));
    }

    /** The furthest puzzle with a star, or the one after it if that is complete. There is none after the last. */
    public OptionalInt next() {
        int next = IntStream.rangeClosed(1, Trail.LENGTH)
                .filter(number -> stars(number) > 0)
                .map(number -> stars(number) == Puzzle.STARS ? number + 1 : number)
                .max()
                .orElse(child ? 1 : Trail.FIRST_WITHOUT_PICTURES);
        return next > Trail.LENGTH ? OptionalInt.empty() : OptionalInt.of(next);
    }
}
