package wordtray.core.words;

import java.text.Normalizer;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A word as a dictionary holds it.
 *
 * @param spellings the ways that it is written, one on each line, or nothing if that is just its letters
 */
record Listing(Word word, String spellings) {

    Listing flagged() {
        return new Listing(new Word(word.text(), word.tier(), true), spellings);
    }

    /** Makes one of the words that fold to some text, with the best-known tier and any flag. */
    static Listing merge(String text, List<Word> alike) {
        if (alike.size() == 1 && alike.getFirst().text().equals(text)) {
            return new Listing(alike.getFirst(), "");
        }
        Tier tier = Tier.OBSCURE;
        boolean flagged = false;

        SortedSet<String> spellings = new TreeSet<>();
        for (Word word : alike) {
            tier = word.tier().compareTo(tier) < 0 ? word.tier() : tier;
            flagged |= word.flagged();
            spellings.add(Normalizer.normalize(word.text(), Normalizer.Form.NFC));
        }
        String lines = String.join("\n", spellings);
        return new Listing(new Word(text, tier, flagged), lines.equals(text) ? "" : lines);
    }
}
