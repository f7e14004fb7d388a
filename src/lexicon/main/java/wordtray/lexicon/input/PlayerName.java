package wordtray.lexicon.input;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Someone's name, in any script. It may be empty. A bad one is an {@link InputException}. */
public record PlayerName(String text) {
    private static final int MAX_CHARACTERS = 40;

    /** Control characters, line breaks, and the marks that would turn the text around a name backwards. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** Spaces, format characters, marks with no letter, and the letters and signs that are drawn as nothing. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Z}\\p{Cf}\\p{M}\\u115F\\u1160\\u2800\\u3164\\uFFA0]*");

    public PlayerName {
        // Normalising is slow on long text, and a character has at most four parts, of two units each.
        if (text.strip().length() > 8 * MAX_CHARACTERS) {
            throw new InputException(new NameProblem.TooLong(MAX_CHARACTERS));
        }
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
        if (CONTROL.matcher(text).find()) {
            throw new InputException(new NameProblem.ControlCharacter());
        }
        text = INVISIBLE.matcher(text).matches() ? "" : text;
        if (text.codePointCount(0, text.length()) > MAX_CHARACTERS) {
            throw new InputException(new NameProblem.TooLong(MAX_CHARACTERS));
        }
    }
}
