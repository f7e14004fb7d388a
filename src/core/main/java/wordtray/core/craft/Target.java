package wordtray.core.craft;

import java.util.Locale;
import java.util.Optional;

/**
 * A word that a board is built around.
 * @param word what is traced, with its accents until a game folds it
 * @param text as a teacher wrote it, such as "l'école" or "ice cream"; empty if it is written as the word is
 * @param clue empty if it is to be only a blank
 */
public record Target(String word, String clue, String text) {
    public Target {
        text = text.equals(word) ? "" : text;
    }

    public Target(String word, String clue) {
        this(word, clue, "");
    }

    public static Target blank(String word) {
        return new Target(word, "");
    }

    public String written() {
        return text.isEmpty() ? word : text;
    }

    public Target withClue(String other) {
        return new Target(word, other, text);
    }

    /** The code point in hexadecimal, if the clue is one emoji. */
    public Optional<String> picture() {
        return clue.codePointCount(0, clue.length()) == 1 && Character.isExtendedPictographic(clue.codePointAt(0))
                ? Optional.of(Integer.toHexString(clue.codePointAt(0)).toUpperCase(Locale.ROOT))
                : Optional.empty();
    }
}
