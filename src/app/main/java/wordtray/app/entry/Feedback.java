package wordtray.app.entry;

import java.util.List;
import wordtray.core.board.Trace;

/**
 * The answer to the latest word.
 *
 * @param trace the dice that it was made with, if any
 */
public record Feedback(List<EntryRow> rows, Trace trace) {}
