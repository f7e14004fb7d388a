package wordtray.core.words;

import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import wordtray.core.trie.Packing;
import wordtray.core.trie.Trie;

/** Words in ascending order without repeats, packed so that none costs an object. */
final class SortedWords {
    private static final List<Tier> TIERS = List.of(Tier.values());

    private final PackedTexts texts;

    private final byte[] marks;

    /** Empty if every word is written as its letters. */
    private final PackedTexts spellings;

    /** The listings must be in order. */
    SortedWords(Stream<Listing> listings) {
        PackedTexts.Builder letters = new PackedTexts.Builder();
        PackedTexts.Builder written = new PackedTexts.Builder();
        ByteArrayOutputStream marked = new ByteArrayOutputStream();
        listings.forEachOrdered(listing -> {
            letters.add(listing.word().text());
            written.add(listing.spellings());
            marked.write(marksOf(listing.word()));
        });
        texts = letters.build();
        marks = marked.toByteArray();
        PackedTexts all = written.build();
        spellings = StreamSupport.stream(all.spliterator(), false).allMatch(String::isEmpty)
                ? new PackedTexts.Builder().build()
                : all;
    }

    SortedWords(Packing.Reader in) {
        texts = new PackedTexts(in);
        marks = in.bytes();
        spellings = new PackedTexts(in);
    }

    /** A word's tier, above a lowest bit that says whether it is flagged. */
    static int marksOf(Word word) {
        return (TIERS.indexOf(word.tier()) << 1) | (word.flagged() ? 1 : 0);
    }

    static Word word(String text, int marks) {
        return new Word(text, TIERS.get(marks >> 1), (marks & 1) != 0);
    }

    Trie toTrie() {
        return Trie.of(texts, size(), index -> (marks[index] & 1) != 0);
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
        return word(texts.get(index), marks[index]);
    }

    /** Reading them in turn is much quicker than getting each. */
    Stream<Word> stream() {
        Iterator<String> letters = texts.iterator();
        Iterator<Word> words = IntStream.range(0, size())
                .mapToObj(index -> word(letters.next(), marks[index]))
                .iterator();
        return StreamSupport.stream(Spliterators.spliterator(words, size(), Spliterator.ORDERED), false);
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
