package wordtray.core.craft;

import java.util.List;
import wordtray.core.board.Board;

/** A board, and the targets that were laid on it. */
public record TargetBoard(Board board, List<Target> targets) {
    public TargetBoard {
        targets = List.copyOf(targets);
    }
}
