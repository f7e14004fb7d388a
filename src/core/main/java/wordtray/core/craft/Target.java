package wordtray.core.craft;

import java.util.Locale;
import java.util.Optional;

/**
 * A word that a board is built around.
 *
 * @param word as it is written, until a game folds it
 * @param clue empty if it is to be only a blank
 */
public record Target(String word, String clue) {
    public static Target blank(String word) {
        return new Target(word, "");
    }

    /** The code point in hexadecimal, if the clue is one emoji. */
    public Optional<String> picture() {
        return clue.codePointCount(0, clue.length()) == 1 && Character.isExtendedPictographic(clue.codePointAt(0))
                ? Optional.of(Integer.toHexString(clue.codePointAt(0)).toUpperCase(Locale.ROOT))
                : Optional.empty();
    }
}
