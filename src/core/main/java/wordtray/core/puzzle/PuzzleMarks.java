package wordtray.core.puzzle;

import java.util.Map;

/** All of one player's marks in one language. */
public record PuzzleMarks(Map<PuzzleId, PuzzleMark> all) {
    public static final PuzzleMarks NONE = new PuzzleMarks(Map.of());

    public PuzzleMark of(PuzzleId id) {
        return all.getOrDefault(id, PuzzleMark.NONE);
    }
}
