package wordtray.core.trie;

import java.util.BitSet;
import java.util.Optional;

/**
 * Turns the characters of a word list into the trie's symbols, of which there are 32 so that a node's children fit
 * one {@code int} mask.
 *
 * <p>A character's symbols are the base-32 digits of its rank: one digit where the list has up to 32 different
 * characters, and more where it has more. Either way symbols sort as their characters do.
 */
public final class Alphabet {

    public static final int SYMBOLS = 32;

    private static final int BITS = 5;
    private static final int UNKNOWN = -1;

    private final BitSet present;
    private final int[] ranks;
    private final int width;

    Alphabet(BitSet present) {
        this.present = present;
        ranks = new int[present.length()];
        int size = 0;
        for (int character = 0; character < ranks.length; character++) {
            ranks[character] = present.get(character) ? size++ : UNKNOWN;
        }
        int digits = 1;
        while (size > 1 << (BITS * digits)) {
            digits++;
        }
        width = digits;
    }

    static Alphabet of(Iterable<String> words) {
        BitSet present = new BitSet();
        for (String word : words) {
            for (int at = 0; at < word.length(); at++) {
                present.set(word.charAt(at));
            }
        }
        return new Alphabet(present);
    }

    byte[] toBytes() {
        return present.toByteArray();
    }

    /** The number of symbols that each character takes. */
    int width() {
        return width;
    }

    /** The symbol at some position among those of a text whose characters the alphabet has. */
    int symbol(String text, int position) {
        return symbol(text.charAt(position / width), position % width);
    }

    int symbol(char character, int digit) {
        return (ranks[character] >> (BITS * (width - 1 - digit))) & (SYMBOLS - 1);
    }

    boolean has(char character) {
        return character < ranks.length && ranks[character] != UNKNOWN;
    }

    /** The symbols of some text, or nothing if it has a character that no word has. */
    public Optional<int[]> encode(String text) {
        int[] symbols = new int[text.length() * width];
        for (int at = 0; at < symbols.length; at++) {
            if (!has(text.charAt(at / width))) {
                return Optional.empty();
            }
            symbols[at] = symbol(text, at);
        }
        return Optional.of(symbols);
    }
}
