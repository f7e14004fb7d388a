package wordtray.tools.words;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;
import org.jspecify.annotations.Nullable;
import wordtray.lexicon.language.Reading;

/** A language's part-of-speech dictionary, as LanguageTool keeps it. A language may have none. */
final class Grammar {
    static final String NAME = "name";
    static final String ABBREVIATION = "abbreviation";

    /** The parts of speech that gain new words, and so may be mistaken for a name or a foreign word. */
    static final Set<String> OPEN = Set.of("noun", "verb", "adjective");

    private record Rule(String part, Pattern tag) {}

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, List<Reading>> known = new HashMap<>();
    private final @Nullable DictionaryLookup lookup;

    /** Takes a tag of {@code grammars.txt}. */
    Grammar(String language) throws IOException {
        List<String> fields = Labels.lines(Grammar.class, "grammars.txt").stream()
                .map(line -> List.of(line.split(" +")))
                .filter(line -> line.getFirst().equals(language))
                .findFirst()
                .orElse(List.of());
        fields.stream()
                .skip(2)
                .map(rule -> rule.split("=", 2))
                .forEach(rule -> rules.add(new Rule(rule[0], Pattern.compile(rule[1]))));
        lookup = fields.isEmpty()
                ? null
                : new DictionaryLookup(Dictionary.read(requireNonNull(
                        Grammar.class.getResource("/org/languagetool/resource/" + language + "/" + fields.get(1)))));
    }

    /** Takes a word as it is written. Tags that no rule knows are passed over. */
    List<Reading> readings(String word) {
        return lookup == null ? List.of() : known.computeIfAbsent(word, this::lookUp);
    }

    private List<Reading> lookUp(String word) {
        List<Reading> readings = requireNonNull(lookup).lookup(word).stream()
                .flatMap(this::reading)
                .distinct()
                .toList();
        return readings.isEmpty() && word.contains("oe") ? lookUp(word.replace("oe", "œ")) : readings;
    }

    /** A word's readings, without those as a name or an abbreviation. */
    List<Reading> plainReadings(String word) {
        return readings(word).stream().filter(Grammar::isPlain).toList();
    }

    /** Whether a name is spelt with the same letters. Where nouns take capitals, only a tag can tell. */
    boolean isAlsoName(String word, boolean nounsHaveCapitals) {
        return readings(word).stream().anyMatch(reading -> reading.part().equals(NAME))
                || readings(capitalised(word)).stream()
                        .anyMatch(
                                reading -> !nounsHaveCapitals || reading.part().equals(NAME));
    }

    /** Every form that is neither a name nor an abbreviation. */
    Stream<String> forms() {
        return StreamSupport.stream(requireNonNull(lookup).spliterator(), false)
                .filter(row -> reading(row).anyMatch(Grammar::isPlain))
                .map(row -> row.getWord().toString());
    }

    static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    private static boolean isPlain(Reading reading) {
        return !reading.part().equals(NAME) && !reading.part().equals(ABBREVIATION);
    }

    private Stream<Reading> reading(WordData row) {
        String tag = String.valueOf(row.getTag());
        return rules.stream()
                .filter(rule -> row.getStem() != null && rule.tag().matcher(tag).lookingAt())
                .limit(1)
                .map(rule -> new Reading(rule.part(), row.getStem().toString()));
    }
}
