package wordtray.lexicon.language;

import java.util.Locale;
import java.util.Optional;
import wordtray.core.words.Folding;

/**
 * One way to parse a word.
 *
 * @param part the part of speech
 * @param base as it is written
 */
public record Reading(String part, String base) {
    /** The part of a word whose source gives only its base. */
    public static final String UNKNOWN_PART = "";

    /** Empty if the folded word is its own base. */
    public Optional<Inflection> origin(String word, Folding folding) {
        return folding.fold(base).equals(word) ? Optional.empty() : Optional.of(new Inflection(Inflection.FORM, base));
    }

    /**
     * As it is stored beside a folded word: the part, a bar, ^ for a capital, how many letters to cut from the word, a
     * bar, and what to add. Words that inflect alike then have the same text, which compresses well.
     */
    public String encode(String word) {
        boolean capital = Character.isUpperCase(base.charAt(0));
        String small = base.substring(0, 1).toLowerCase(Locale.ROOT) + base.substring(1);
        int shared = SortedLines.sharedLetters(word, small);
        return part + "|" + (capital ? "^" : "") + (word.length() - shared) + "|" + small.substring(shared);
    }

    public static Reading decode(String word, String text) {
        String[] fields = text.split("\\|", -1);
        String small = word.substring(0, word.length() - Integer.parseInt(fields[1].replace("^", ""))) + fields[2];
        return new Reading(
                fields[0],
                fields[1].startsWith("^")
                        ? small.substring(0, 1).toUpperCase(Locale.ROOT) + small.substring(1)
                        : small);
    }
}
