package wordtray.lexicon.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What may be shown of a word's meanings.
 *
 * @param absence why there are no senses, for when there are none
 */
public record Definition(String word, List<Sense> senses, Absence absence) {
    public static final int MAX_SENSES = 3;

    private static final int STEM = 3;

    public enum Absence {
        UNKNOWN,
        NONE_IN_LANGUAGE,
        FILTERED
    }

    /** Such as "plural of mouse", if every sense comes from there. */
    public String origin() {
        List<String> origins = senses.stream().map(Sense::origin).distinct().toList();
        return origins.size() == 1 ? origins.getFirst() : "";
    }

    /** The first sense as a riddle: any word that starts as this one does is blanked out. */
    public Optional<Sense> clue() {
        Pattern giveaway =
                Pattern.compile("(?iU)\\b" + Pattern.quote(word.substring(0, Math.min(STEM, word.length()))) + "\\w*");
        return senses.stream()
                .findFirst()
                .map(sense -> new Sense(
                        sense.part(),
                        sense.origin().replaceFirst(" of .*", ""),
                        giveaway.matcher(sense.gloss()).replaceAll("___"),
                        sense.offensive()));
    }
}
