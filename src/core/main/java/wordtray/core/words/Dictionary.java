package wordtray.core.words;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        this.folding = folding;
        this.words = new SortedWords(words);
        this.trie = new Trie(this.words);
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
        return IntStream.range(0, size()).mapToObj(words::get);
    }

    public Optional<Word> find(String text) {
        int index = words.indexOf(text);
        return index < 0 ? Optional.empty() : Optional.of(words.get(index));
    }

    public boolean contains(String text) {
        return words.indexOf(text) >= 0;
    }

    /** Whether any word starts with the text. */
    public boolean hasPrefix(String text) {
        return size() > 0
                && trie.alphabet()
                        .encode(text)
                        .filter(symbols -> trie.follow(Trie.ROOT, symbols) != Trie.NONE)
                        .isPresent();
    }

    Trie trie() {
        return trie;
    }
}
