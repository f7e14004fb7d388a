package wordtray.app.entry;

import java.util.List;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;

/**
 * The answer to the latest word.
 *
 * @param trace the dice that it was made with, if any
 */
public record Feedback(List<EntryRow> rows, Trace trace) {
    /** A word of this many letters gets a flourish. */
    private static final int LONG_WORD = 6;

    public boolean isLongWord() {
        return rows.getFirst().isAccepted() && RuleSet.lengthOf(rows.getFirst().word()) >= LONG_WORD;
    }

    public int points() {
        return rows.stream().mapToInt(EntryRow::points).sum();
    }
}
