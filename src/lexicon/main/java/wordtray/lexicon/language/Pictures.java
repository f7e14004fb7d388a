package wordtray.lexicon.language;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The bundled pictures, which are PNG files named by their emoji's code point in hexadecimal. */
public final class Pictures {
    private Pictures() {}

    /** Gives nothing for an emoji that has none. */
    public static Optional<byte[]> png(String code) {
        return Language.bytes("pictures/" + code + ".png");
    }

    /** The code of each picture that has a name in a language, by that name's folded letters. */
    public static Map<String, String> byWord(Language language) {
        Map<String, String> codes = new HashMap<>();
        language.pictureNames()
                .forEach((code, name) -> codes.merge(
                        language.folding().fold(name), code, (one, other) -> one.compareTo(other) < 0 ? one : other));
        return codes;
    }
}
