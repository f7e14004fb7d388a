package wordtray.lexicon.input;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Someone's name, in any script. It may be empty. A bad one is an {@link InputException}. */
public record PlayerName(String text) {
    private static final int MAX_CHARACTERS = 40;

    /** Control characters, line breaks, and the marks that would turn the text around a name backwards. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    public PlayerName {
        // Normalising is slow on long text, and a character has at most four parts, of two units each.
        if (text.strip().length() > 8 * MAX_CHARACTERS) {
            throw new InputException(new NameProblem.TooLong(MAX_CHARACTERS));
        }
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
        if (CONTROL.matcher(text).find()) {
            throw new InputException(new NameProblem.ControlCharacter());
        }
        if (text.codePointCount(0, text.length()) > MAX_CHARACTERS) {
            throw new InputException(new NameProblem.TooLong(MAX_CHARACTERS));
        }
    }
}
