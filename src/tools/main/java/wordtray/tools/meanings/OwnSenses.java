package wordtray.tools.meanings;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.lexicon.language.Sense;
import wordtray.tools.words.Labels;

/** Definitions that were written for the game, by their word. */
record OwnSenses(Map<String, List<RatedSense>> byWord) {
    /** Each line is spellings, a colon, and senses with " / " between. The first file to have a word decides. */
    static OwnSenses read(String... files) throws IOException {
        Map<String, List<RatedSense>> own = new TreeMap<>();
        for (String file : files) {
            for (String line : Labels.lines(OwnSenses.class, file)) {
                String[] halves = line.split(": ", 2);
                List<RatedSense> senses = Stream.of(halves[1].split(" / "))
                        .map(Sense::decode)
                        .map(RatedSense::of)
                        .toList();
                Stream.of(halves[0].split(" ")).forEach(word -> own.putIfAbsent(word, senses));
            }
        }
        return new OwnSenses(own);
    }

    /** The senses that inflections inherit, which are those that are not inherited themselves. */
    Stream<Lemma> lemmas() {
        return byWord.entrySet().stream()
                .flatMap(word -> word.getValue().stream()
                        .filter(sense -> sense.origin().isEmpty())
                        .collect(Collectors.groupingBy(RatedSense::part, LinkedHashMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(part -> new Lemma(word.getKey(), part.getKey(), part.getValue())));
    }
}
