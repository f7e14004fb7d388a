package wordtray.lexicon.language;

import java.util.Optional;

/**
 * One meaning of a word.
 *
 * @param part the part of speech
 * @param origin empty if the word is a base form
 * @param offensive whether the family filter hides it
 */
public record Sense(String part, Optional<Inflection> origin, String gloss, Reference source, boolean offensive) {

    /** As it is stored: the fields between bars, after a ! if it is offensive. */
    public String encode() {
        return (offensive ? "!" : "")
                + String.join(
                        "|",
                        part,
                        origin.map(Inflection::encode).orElse(""),
                        gloss.replaceAll("[\\s|]+", " "),
                        source.name());
    }

    /** A sense that names no source is our own. */
    public static Sense decode(String text) {
        boolean offensive = text.startsWith("!");
        String[] fields = text.substring(offensive ? 1 : 0).split("\\|", -1);
        Reference source = fields.length > 3 ? Reference.valueOf(fields[3]) : Reference.WORDTRAY;
        return new Sense(fields[0], Inflection.decode(fields[1]), fields[2], source, offensive);
    }
}
