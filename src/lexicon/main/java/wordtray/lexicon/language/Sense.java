package wordtray.lexicon.language;

/**
 * One meaning of a word.
 *
 * @param part the part of speech
 * @param origin such as "plural of mouse", or empty if the word is a base form
 * @param offensive whether the family filter hides it
 */
public record Sense(String part, String origin, String gloss, boolean offensive) {

    /** As it is stored: the fields between bars, after a ! if it is offensive. */
    public String encode() {
        return (offensive ? "!" : "") + String.join("|", part, origin, gloss);
    }

    public static Sense decode(String text) {
        boolean offensive = text.startsWith("!");
        String[] fields = text.substring(offensive ? 1 : 0).split("\\|", 3);
        return new Sense(fields[0], fields[1], fields[2], offensive);
    }
}
