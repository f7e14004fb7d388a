package wordtray.lexicon.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What may be shown of a word's meanings.
 *
 * @param grammar its parts of speech and base forms, which may be known where no sense is
 * @param absence why there are no senses, for when there are none
 */
public record Definition(String word, List<Sense> senses, List<Grammar> grammar, Absence absence) {
    public static final int MAX_SENSES = 3;

    private static final int STEM = 3;

    public enum Absence {
        UNKNOWN,
        NONE_IN_LANGUAGE,
        FILTERED
    }

    /** A part of speech, and the base that the word is a form of, unless it is one itself. */
    public record Grammar(String part, Optional<Inflection> origin) {}

    /** A sense as a riddle, which does not name the base form. */
    public record Clue(String part, Optional<String> inflection, String gloss) {}

    /** Such as the plural of "mouse", if every sense comes from there. */
    public Optional<Inflection> origin() {
        List<Optional<Inflection>> origins =
                senses.stream().map(Sense::origin).distinct().toList();
        return origins.size() == 1 ? origins.getFirst() : Optional.empty();
    }

    public List<Reference> sources() {
        return senses.stream().map(Sense::source).distinct().toList();
    }

    /** The first sense that gives nothing of the word away, and so needs no gap. */
    public Optional<Clue> plainClue() {
        return senses.stream()
                .flatMap(sense -> new Definition(word, List.of(sense), grammar, absence)
                        .clue().filter(clue -> clue.gloss().equals(sense.gloss())).stream())
                .filter(clue -> word.length() <= STEM
                        || !clue.gloss().toLowerCase(Locale.ROOT).contains(word))
                .findFirst();
    }

    /** The first sense, with any word blanked out that starts as this one or its base does. */
    public Optional<Clue> clue() {
        return senses.stream().findFirst().map(sense -> {
            String stems = Stream.concat(Stream.of(word), sense.origin().map(Inflection::base).stream())
                    .map(text -> Pattern.quote(text.substring(0, Math.min(STEM, text.length()))))
                    .collect(Collectors.joining("|"));
            return new Clue(
                    sense.part(),
                    sense.origin().map(Inflection::name).filter(name -> !name.equals(Inflection.SPELLING)),
                    sense.gloss().replaceAll("(?iU)\\b(?:" + stems + ")\\w*", "___"));
        });
    }
}
