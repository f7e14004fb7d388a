package wordtray.core.words;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordtray.core.trie.Packing;
import wordtray.core.trie.Trie;

/**
 * A sorted word list. Words are looked up by binary search, and prefixes in a trie built over the list. It is
 * immutable, and safe to share between threads.
 */
public final class Dictionary {

    private final Folding folding;
    private final SortedWords words;
    private final Trie trie;

    /** Takes words that are already folded by the rule, in any order and perhaps repeated. */
    public Dictionary(Folding folding, Collection<Word> words) {
        this(folding, new SortedWords(sorted(words.stream(), UnaryOperator.identity())));
    }

    private Dictionary(Folding folding, SortedWords words) {
        this(folding, words, words.toTrie());
    }

    private Dictionary(Folding folding, SortedWords words, Trie trie) {
        this.folding = folding;
        this.words = words;
        this.trie = trie;
    }

    /** Takes words as they are written, such as {@code Straße}. It folds them, and remembers their spellings. */
    public static Dictionary ofSpellings(Folding folding, Collection<Word> written) {
        return ofSpellings(folding, written.stream(), _ -> false);
    }

    /**
     * Takes written words one at a time, so that millions need never be in memory as objects. It flags each one whose
     * folded letters pass a test.
     */
    public static Dictionary ofSpellings(Folding folding, Stream<Word> written, Predicate<String> flagged) {
        return new Dictionary(
                folding,
                new SortedWords(sorted(written, folding::fold)
                        .map(listing -> flagged.test(listing.word().text()) ? listing.flagged() : listing)));
    }

    private static Stream<Listing> sorted(Stream<Word> words, UnaryOperator<String> fold) {
        WordSorter sorter = new WordSorter(fold);
        words.forEachOrdered(sorter::add);
        return sorter.sorted();
    }

    /** Reads what {@link #pack} gave, in milliseconds, since nothing needs to be sorted or parsed. */
    public static Dictionary unpack(Folding folding, ByteBuffer packed) {
        Packing.Reader in = new Packing.Reader(packed);
        return new Dictionary(folding, new SortedWords(in), new Trie(in));
    }

    /** The words as bytes. They are a cache and not a format: only the version that made them can read them. */
    public byte[] pack() {
        Packing.Writer writer = new Packing.Writer(new ByteArrayOutputStream());
        words.writeTo(writer);
        trie.writeTo(writer);
        return writer.out().toByteArray();
    }

    /** The rule that text must be folded by before it is looked up. */
    public Folding folding() {
        return folding;
    }

    public int size() {
        return words.size();
    }

    /** Every word, in ascending order. */
    public Stream<Word> words() {
        return words.stream();
    }

    public Optional<Word> find(String text) {
        int index = words.indexOf(text);
        return index < 0 ? Optional.empty() : Optional.of(words.get(index));
    }

    public boolean contains(String text) {
        return words.indexOf(text) >= 0;
    }

    /** The ways that folded text is written, the plainest first. There is always one, if only its own letters. */
    public List<String> spellings(String text) {
        int index = words.indexOf(text);
        String known = index < 0 ? "" : words.spellings(index);
        return known.isEmpty() ? List.of(folding.small(text)) : known.lines().toList();
    }

    /** The first of the {@link #spellings}. */
    public String spelling(String text) {
        return spellings(text).getFirst();
    }

    /** Whether any word starts with the text. */
    public boolean hasPrefix(String text) {
        return size() > 0 && trie.follow(Trie.ROOT, text) != Trie.NOWHERE;
    }

    Trie trie() {
        return trie;
    }
}
