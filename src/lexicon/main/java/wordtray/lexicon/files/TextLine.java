package wordtray.lexicon.files;

import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of a player's file.
 *
 * @param number from 1, counting every line
 */
record TextLine(long number, String text) {
    private static final String BULLET = "[•·▪◦‣∙●○■□☐☑✓✔➢➤→\\uF0A7\\uF0B7]\\h*|[-*+–—>]\\h+|o\\t|\\[[ xX]?]\\h*";
    private static final String NUMBER = "\\(?\\d+(?:[.)]+\\h*|:\\h+|\\h+)|\\(?\\p{L}[.)]\\h+";
    private static final Pattern MARKER = Pattern.compile("(?:" + BULLET + "|" + NUMBER + "){1,3}");

    static Stream<TextLine> numbered(String text) {
        AtomicLong number = new AtomicLong();
        return text.lines().map(line -> new TextLine(number.incrementAndGet(), line.strip()));
    }

    /** Text without the bullet or the number that it starts with. */
    static String unmarked(String text) {
        Matcher marker = MARKER.matcher(text);
        return marker.lookingAt() ? text.substring(marker.end()) : text;
    }

    /** Whether text is written as a title is: a capital, and then some small letters. */
    static boolean isCapitalised(String text) {
        return !text.isEmpty()
                && Character.isUpperCase(text.codePointAt(0))
                && text.codePoints().anyMatch(Character::isLowerCase);
    }

    static boolean hasLetter(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    boolean isMarked() {
        return MARKER.matcher(text).lookingAt();
    }
}
