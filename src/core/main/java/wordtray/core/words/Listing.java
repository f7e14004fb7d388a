package wordtray.core.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A word as a dictionary holds it.
 *
 * @param spellings the ways that it is written, one on each line, or nothing if that is just its letters
 */
record Listing(Word word, String spellings) {

    /** Sorts words by their folded letters. Those that fold alike become one, with the best-known tier and any flag. */
    static List<Listing> sorted(Collection<Word> words, UnaryOperator<String> fold) {
        Word[] given = words.toArray(Word[]::new);
        String[] texts = Stream.of(given).map(Word::text).map(fold).toArray(String[]::new);
        int[] order = RadixSort.order(texts);
        List<Listing> listings = new ArrayList<>(given.length);
        List<Word> alike = new ArrayList<>();
        for (int rank = 0; rank < order.length; rank++) {
            String text = texts[order[rank]];
            alike.add(given[order[rank]]);
            if (rank + 1 == order.length || !texts[order[rank + 1]].equals(text)) {
                listings.add(merge(text, alike));
                alike.clear();
            }
        }
        return listings;
    }

    Listing flagged() {
        return new Listing(new Word(word.text(), word.tier(), true), spellings);
    }

    private static Listing merge(String text, List<Word> alike) {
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
