package wordtray.app.common;

import wordtray.core.round.Entry;
import wordtray.core.rules.RuleSet;
import wordtray.data.text.Wording;

/**
 * An entry as the round's list and the review show it.
 *
 * @param outcome its points, or the reason for none
 */
public record EntryRow(Entry entry, String outcome) {

    public static EntryRow of(Entry entry, RuleSet rules) {
        return new EntryRow(entry, Wording.outcome(entry.ruling(), rules));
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
