package wordtray.app.entry;

import wordtray.core.round.Entry;
import wordtray.core.round.SolvedBoard;
import wordtray.text.Messages;

/**
 * An entry as the round's list and the review show it.
 *
 * @param spelling the word as it is written
 * @param outcome its points, or the reason for none
 */
public record EntryRow(Entry entry, String spelling, String outcome) {

    public static EntryRow of(Entry entry, SolvedBoard solved, Messages messages) {
        return new EntryRow(
                entry,
                solved.dictionary().spelling(entry.ruling().word()),
                messages.games().outcome(entry.ruling(), solved.rules()));
    }

    public String word() {
        return entry.ruling().word();
    }

    public int points() {
        return entry.ruling().points();
    }

    public boolean isAccepted() {
        return entry.ruling().isAccepted();
    }
}
