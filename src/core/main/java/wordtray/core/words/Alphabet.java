package wordtray.core.words;

import java.util.BitSet;
import java.util.Optional;

/**
 * Turns the characters of a word list into the trie's symbols, of which there are 32 so that a node's children fit
 * one {@code int} mask.
 *
 * <p>A character's symbols are the base-32 digits of its rank: one digit where the list has up to 32 different
 * characters, and more where it has more. Either way symbols sort as their characters do.
 */
final class Alphabet {

    private static final int BITS = 5;
    private static final int UNKNOWN = -1;

    private final int[] ranks;
    private final int width;

    Alphabet(String text) {
        BitSet present = new BitSet();
        for (int at = 0; at < text.length(); at++) {
            present.set(text.charAt(at));
        }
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

    /** The number of symbols that each character takes. */
    int width() {
        return width;
    }

    /** One of the symbols of a character that the alphabet has. */
    int symbol(char character, int digit) {
        return (ranks[character] >> (BITS * (width - 1 - digit))) & ((1 << BITS) - 1);
    }

    /** The symbols of some text, or nothing if it has a character that no word has. */
    Optional<int[]> encode(String text) {
        int[] symbols = new int[text.length() * width];
        for (int at = 0; at < symbols.length; at++) {
            char character = text.charAt(at / width);
            if (character >= ranks.length || ranks[character] == UNKNOWN) {
                return Optional.empty();
            }
            symbols[at] = symbol(character, at % width);
        }
        return Optional.of(symbols);
    }
}
