package wordtray.tools.meanings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import wordtray.lexicon.language.Definition;

/** Gathers every reading of every word, and chooses the senses to show. */
final class Glossary {
    /** The share of a base's uses that is put down to each of its forms. */
    private static final double FORM_SHARE = 0.3;

    private record Reading(List<RatedSense> senses, double weight) {}

    private final Map<String, List<Reading>> readings = new HashMap<>();
    private final Map<String, List<Reading>> doubtful = new HashMap<>();
    private final Inflections inflections;

    Glossary(Inflections inflections) {
        this.inflections = inflections;
    }

    void add(Lemma lemma) {
        readings.computeIfAbsent(lemma.word(), _ -> new ArrayList<>())
                .add(new Reading(lemma.senses(), lemma.uses() + 0.1));
        for (Inflections.Form form : inflections.of(lemma.word(), lemma.part())) {
            List<RatedSense> senses = lemma.senses().stream()
                    .map(sense -> sense.from(form.name() + " of " + lemma.word()))
                    .toList();
            (form.doubtful() ? doubtful : readings)
                    .computeIfAbsent(form.text(), _ -> new ArrayList<>())
                    .add(new Reading(senses, FORM_SHARE * lemma.uses()));
        }
    }

    /** English turns nouns into verbs and adjectives into nouns more freely than WordNet records. */
    void addConversions(Lemma lemma) {

        List<RatedSense> senses = List.of(lemma.plainest().from("formed from " + lemma.word()));
        inflections
                .of(lemma.word(), "verb")
                .forEach(form -> doubtful.putIfAbsent(form.text(), List.of(new Reading(senses, 0))));
    }

    /** The first sense of each reading, the likeliest first, then the second of each, and so on. */
    List<RatedSense> senses(String word) {
        List<Reading> found = readings.getOrDefault(word, doubtful.getOrDefault(word, List.of())).stream()
                .sorted(Comparator.comparingDouble(Reading::weight).reversed())
                .toList();
        Set<String> glosses = new HashSet<>();
        return IntStream.range(0, 2 * Definition.MAX_SENSES)
                .boxed()
                .flatMap(rank -> found.stream()
                        .flatMap(reading -> reading.senses().stream().skip(rank).limit(1)))
                .filter(sense -> glosses.add(sense.gloss()))
                .toList();
    }
}
