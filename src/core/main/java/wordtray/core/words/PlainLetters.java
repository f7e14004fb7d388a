package wordtray.core.words;

import java.text.Normalizer;
import java.util.stream.IntStream;

/** Letters in lower case and without accents. Working one out is slow, so the alphabets of Europe are in a table. */
final class PlainLetters {
    private static final int[] TABLE =
            IntStream.range(0, 0x500).map(PlainLetters::workOut).toArray();

    private PlainLetters() {}

    static int of(int letter) {
        return letter < TABLE.length ? TABLE[letter] : workOut(letter);
    }

    /** Going through upper case unites letters with two small forms, such as the Greek sigma. */
    private static int workOut(int letter) {
        return Character.toLowerCase(Character.toUpperCase(withoutAccent(letter)));
    }

    /** In other scripts a mark makes a different letter, as the breve does in the Russian й. */
    private static int withoutAccent(int letter) {
        Character.UnicodeScript script = Character.UnicodeScript.of(letter);
        return script == Character.UnicodeScript.LATIN || script == Character.UnicodeScript.GREEK
                ? Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD)
                        .codePointAt(0)
                : letter;
    }
}
