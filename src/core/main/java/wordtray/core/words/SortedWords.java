package wordtray.core.words;

import java.util.List;
import wordtray.core.trie.Packing;

/** Words in ascending order without repeats, packed so that none costs an object. */
final class SortedWords {
    private static final List<Tier> TIERS = List.of(Tier.values());

    private final PackedTexts texts;

    /** Each word's tier, above a lowest bit that says whether it is flagged. */
    private final byte[] marks;

    /** Empty if every word is written as its letters. */
    private final PackedTexts spellings;

    SortedWords(List<Listing> listings) {
        texts = new PackedTexts(
                listings.stream().map(listing -> listing.word().text()).toList());
        marks = new byte[listings.size()];
        for (int index = 0; index < marks.length; index++) {
            Word word = listings.get(index).word();
            marks[index] = (byte) ((TIERS.indexOf(word.tier()) << 1) | (word.flagged() ? 1 : 0));
        }
        boolean plain = listings.stream().map(Listing::spellings).allMatch(String::isEmpty);
        spellings = new PackedTexts(
                plain ? List.of() : listings.stream().map(Listing::spellings).toList());
    }

    SortedWords(Packing.Reader in) {
        texts = new PackedTexts(in);
        marks = in.bytes();
        spellings = new PackedTexts(in);
    }

    void writeTo(Packing.Writer out) {
        texts.writeTo(out);
        out.bytes(marks);
        spellings.writeTo(out);
    }

    int size() {
        return marks.length;
    }

    Word get(int index) {
        return new Word(texts.get(index), TIERS.get(marks[index] >> 1), (marks[index] & 1) != 0);
    }

    /** As a {@link Listing} has them. */
    String spellings(int index) {
        return spellings.isEmpty() ? "" : spellings.get(index);
    }

    /** Finds a word by binary search, or gives -1. */
    int indexOf(String text) {
        int low = 0;
        int high = size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = texts.get(middle).compareTo(text);
            if (order == 0) {
                return middle;
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
