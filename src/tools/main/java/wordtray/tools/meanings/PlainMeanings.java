package wordtray.tools.meanings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Inflection;
import wordtray.lexicon.language.Reading;
import wordtray.lexicon.language.Sense;

/**
 * The meanings that were written for a language other than English. A line gives the senses of a base word, as in
 * {@link OwnSenses}. One such as {@code est = être est} says which bases a form has, where the grammar is no guide.
 */
final class PlainMeanings {
    private static final String LEADS_TO = " = ";

    private final Dictionary words;
    private final Map<String, List<Reading>> forms;
    private final Map<String, List<Sense>> senses = new HashMap<>();

    /** The bases that are spelt with some folded letters. */
    private final Map<String, List<String>> headwords = new HashMap<>();

    private final Map<String, List<String>> leads = new HashMap<>();

    /** Of two lines for one word, the first counts. */
    PlainMeanings(Dictionary words, Map<String, List<Reading>> forms, List<String> lines) {
        this.words = words;
        this.forms = forms;
        for (String line : lines) {
            String[] halves = line.split(": ", 2);
            if (halves.length == 1) {
                String[] lead = line.split(LEADS_TO, 2);
                leads.putIfAbsent(fold(lead[0]), List.of(lead[1].strip().split(" +")));
            } else if (senses.putIfAbsent(
                            halves[0],
                            Stream.of(halves[1].split(" / ")).map(Sense::decode).toList())
                    == null) {
                headwords
                        .computeIfAbsent(fold(halves[0]), _ -> new ArrayList<>())
                        .add(halves[0]);
            }
        }
    }

    /** The senses of each word that has any, by its folded letters. */
    Map<String, List<Sense>> all() {
        Map<String, List<Sense>> all = new HashMap<>();
        words.words()
                .map(Word::text)
                .forEach(word -> Optional.of(of(word))
                        .filter(found -> !found.isEmpty())
                        .ifPresent(found -> all.put(word, found)));
        return all;
    }

    /** The first sense of each base, then the second of each, and so on. */
    private List<Sense> of(String word) {
        Stream<String> usual = Stream.concat(
                headwords.getOrDefault(word, List.of()).stream(),
                forms.getOrDefault(word, List.of()).stream().map(Reading::base));
        List<List<Sense>> each = leads.getOrDefault(word, usual.toList()).stream()
                .distinct()
                .filter(senses::containsKey)
                .map(base -> inherited(word, base))
                .toList();
        return IntStream.range(0, Definition.MAX_SENSES)
                .boxed()
                .flatMap(rank -> each.stream()
                        .flatMap(ofBase -> ofBase.stream().skip(rank).limit(1)))
                .limit(Definition.MAX_SENSES)
                .toList();
    }

    /** A form of a verb does not take the senses that its base has as a noun. */
    private List<Sense> inherited(String word, String base) {
        List<Sense> all = senses.getOrDefault(base, List.of());
        if (fold(base).equals(word)) {
            boolean alone = words.spellings(word).stream().allMatch(base::equalsIgnoreCase);
            return alone ? all : from(new Inflection(Inflection.SPELLING, base), all);
        }
        List<Sense> fitting = all.stream()
                .filter(sense -> forms.getOrDefault(word, List.of()).contains(new Reading(sense.part(), base)))
                .toList();
        return from(new Inflection(Inflection.FORM, base), fitting.isEmpty() ? all : fitting);
    }

    private static List<Sense> from(Inflection origin, List<Sense> senses) {
        return senses.stream()
                .map(sense ->
                        new Sense(sense.part(), Optional.of(origin), sense.gloss(), sense.source(), sense.offensive()))
                .toList();
    }

    private String fold(String text) {
        return words.folding().fold(text);
    }
}
