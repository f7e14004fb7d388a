package wordtray.lexicon.language;

import java.util.Optional;

/**
 * How a word comes from its base form.
 *
 * @param name such as "plural", or {@link #FORM} where no more is known
 */
public record Inflection(String name, String base) {
    public static final String FORM = "form";

    /** No inflection, but one of several words with the same letters, such as "côte" and "côté". */
    public static final String SPELLING = "spelling";

    private static final String OF = " of ";

    /** Reads what {@link #encode} gave. Empty text is no inflection. */
    public static Optional<Inflection> decode(String text) {
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(new Inflection(
                        text.substring(0, text.indexOf(OF)), text.substring(text.indexOf(OF) + OF.length())));
    }

    public String encode() {
        return name + OF + base;
    }
}
