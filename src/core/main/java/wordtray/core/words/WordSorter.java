package wordtray.core.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Sorts words by their folded letters. Millions of them would take hundreds of megabytes as objects, so they wait
 * packed in piles, by their first few letters, and only one pile at a time is unpacked and sorted.
 */
final class WordSorter {
    private static final int PILE_LETTERS = 4;

    /** Each word's folded letters, and beside them its own text with one more character for its marks. */
    private record Pile(PackedTexts.Builder letters, PackedTexts.Builder written) {}

    private final Map<String, Pile> piles = new HashMap<>();
    private final UnaryOperator<String> fold;

    WordSorter(UnaryOperator<String> fold) {
        this.fold = fold;
    }

    void add(Word word) {
        String letters = fold.apply(word.text());
        Pile pile = piles.computeIfAbsent(
                letters.substring(0, Math.min(PILE_LETTERS, letters.length())),
                _ -> new Pile(new PackedTexts.Builder(), new PackedTexts.Builder()));
        pile.letters().add(letters);
        pile.written().add(word.text() + (char) SortedWords.marksOf(word));
    }

    /** Gives the words in order, once. Those that fold alike become one. */
    Stream<Listing> sorted() {
        return new TreeSet<>(piles.keySet()).stream().map(piles::remove).flatMap(WordSorter::sort);
    }

    private static Stream<Listing> sort(Pile pile) {
        Iterator<String> letters = pile.letters().build().iterator();
        SortedMap<String, List<Word>> alike = new TreeMap<>();
        for (String packed : pile.written().build()) {
            int last = packed.length() - 1;
            Word word = SortedWords.word(packed.substring(0, last), packed.charAt(last));
            alike.computeIfAbsent(letters.next(), _ -> new ArrayList<>(1)).add(word);
        }
        return alike.entrySet().stream().map(words -> Listing.merge(words.getKey(), words.getValue()));
    }
}
