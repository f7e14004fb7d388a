package wordtray.core.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;

/**
 * A language's rule for turning text into the letters on its dice: lower case in every locale, and no accents.
 *
 * @param spellings the lower-case letters that the rule treats in its own way, each with what it becomes: {@code ß} may
 *     become {@code ss}, and {@code ñ} may stay {@code ñ}. A capital may be listed too, where it is not the capital of
 *     the usual letter, as the Turkish {@code I} is not
 */
public record Folding(Map<String, String> spellings) {

    public static final Folding PLAIN = new Folding(Map.of());

    public Folding {
        spellings = Map.copyOf(spellings);
    }

    /** Whether dice could spell folded text: only letters, or signs such as Hindi's vowels, and at least one. */
    public static boolean isSpellable(String folded) {
        for (int at = 0; at < folded.length(); at += Character.charCount(folded.codePointAt(at))) {
            if (!Character.isLetter(folded.codePointAt(at)) && !isSign(folded.codePointAt(at))) {
                return false;
            }
        }
        return !folded.isEmpty();
    }

    /** A mark that belongs to one script. The accents that all scripts share are not letters. */
    private static boolean isSign(int character) {
        int type = Character.getType(character);
        return (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
                && Character.UnicodeScript.of(character) != Character.UnicodeScript.INHERITED;
    }

    /** Folds the letters and leaves anything else, such as an apostrophe, where it is. */
    public String fold(String text) {
        if (isAscii(text) && !spellings.containsKey("I")) {
            return text.toLowerCase(Locale.ROOT);
        }
        StringBuilder folded = new StringBuilder(text.length());
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(letter -> folded.append(fold(letter)));
        return folded.toString();
    }

    /** The text in capitals that fold just as it does, letter for letter. */
    public String capitals(String text) {
        StringBuilder capitals = new StringBuilder(text.length());
        text.codePoints().forEach(letter -> {
            int capital = Character.toUpperCase(letter);
            capitals.append(fold(capital).equals(fold(letter)) ? Character.toString(capital) : fold(letter));
        });
        return capitals.toString();
    }

    /** Folded text as it is read. A rule may fold a letter to its capital, to keep its die apart from another's. */
    String small(String folded) {
        StringBuilder small = new StringBuilder(folded.length());
        folded.codePoints().map(Character::toLowerCase).forEach(small::appendCodePoint);
        return small.toString();
    }

    private String fold(int letter) {
        String special = spellings.get(Character.toString(letter));
        int small = Character.toLowerCase(letter);
        if (special == null && small != letter) {
            special = spellings.get(Character.toString(small));
        }
        return special == null ? Character.toString(PlainLetters.of(letter)) : special;
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > 127) {
                return false;
            }
        }
        return true;
    }
}
