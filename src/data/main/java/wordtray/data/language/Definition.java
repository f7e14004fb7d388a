package wordtray.data.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What may be shown of a word's meanings.
 *
 * @param filtered whether the family filter has hidden any
 * @param absence why there are no senses, for when there are none
 */
public record Definition(String word, List<Sense> senses, boolean filtered, String absence) {
    public static final int MAX_SENSES = 3;

    private static final int STEM = 3;

    /** Such as "plural of mouse", if every sense comes from there. */
    public String origin() {
        List<String> origins = senses.stream().map(Sense::origin).distinct().toList();
        return origins.size() == 1 ? origins.getFirst() : "";
    }

    /** A sense's part of speech, and its origin unless {@link #origin} has given it. */
    public String label(Sense sense) {
        return sense.origin().equals(origin()) ? sense.part() : sense.part() + ", " + sense.origin();
    }

    /** The first sense as a riddle: any word that starts as this one does is blanked out. */
    public Optional<String> clue() {
        Pattern giveaway =
                Pattern.compile("(?iU)\\b" + Pattern.quote(word.substring(0, Math.min(STEM, word.length()))) + "\\w*");
        return senses.stream().findFirst().map(sense -> {
            String form = sense.origin().isEmpty() ? "" : ", " + sense.origin().replaceFirst(" of .*", "");
            return sense.part() + form + ": " + giveaway.matcher(sense.gloss()).replaceAll("___");
        });
    }
}
