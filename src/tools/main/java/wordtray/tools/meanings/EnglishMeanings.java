package wordtray.tools.meanings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Inflection;
import wordtray.lexicon.language.Sense;
import wordtray.tools.words.Labels;

/** Joins the sources of English definitions. Each after the first two only fills gaps. */
final class EnglishMeanings {
    private static final Pattern WORD = Pattern.compile("[a-z]+");

    private final Dictionary words;
    private final OwnSenses plain = OwnSenses.read("en/own.txt", "en/plain.txt", "en/common.txt");
    private final OwnSenses rare = OwnSenses.read("en/short.txt", "en/rare.txt");
    private final Screen screen = new Screen("en/screen.txt");
    private final Screen dated = new Screen("en/dated.txt");
    private final Glossary glossary;

    /** By word and part of speech. */
    private final Map<String, Lemma> bases = new HashMap<>();

    EnglishMeanings(Dictionary words, Path downloads) throws IOException {
        this.words = words;
        Set<String> flagged =
                words.words().filter(Word::flagged).map(Word::text).collect(Collectors.toSet());
        List<Lemma> wordNet = bestKnownFirst(new WordNet(flagged, screen).lemmas());
        wordNet.forEach(lemma -> bases.put(key(lemma), lemma));
        Set<String> verbs = Stream.concat(wordNet.stream(), plain.lemmas())
                .filter(lemma -> lemma.part().equals("verb"))
                .map(Lemma::word)
                .collect(Collectors.toSet());
        glossary = new Glossary(new Inflections(irregularForms(), verbs, words::contains));
        addCommonWords(wordNet);

        // WordNet writes ON-LINE and CELL_PHONE, which the word list has as one word.
        fill(wordNet.stream()
                .map(lemma -> new Lemma(lemma.word().replaceAll("[-_]", ""), lemma.part(), lemma.senses())));
        rare.lemmas().forEach(glossary::addDoubtful);
        fill(new WikDict(downloads, "eng-bul", "eng-fin", "eng-jpn", "eng-nor")
                .lemmas(screen)
                .filter(this::isHarmless));

        fill(words.words()
                .map(Word::text)
                .filter(word -> !glossary.has(word))
                .flatMap(word ->
                        Derivations.of(word, (base, part) -> Optional.ofNullable(bases.get(base + " " + part)))
                                .stream()));
        bases.values().stream()
                .filter(lemma -> lemma.word().length() > 3
                        && lemma.part().matches("noun|adjective")
                        && words.contains(lemma.word()))
                .sorted(Comparator.comparingDouble(Lemma::uses).reversed().thenComparing(EnglishMeanings::key))
                .forEach(glossary::addConversions);
    }

    Map<String, List<Sense>> all() {
        return words.words()
                .collect(Collectors.toMap(
                        Word::text,
                        word -> RatedSense.keep(
                                senses(word.text()).stream()
                                        .map(this::unlessBaseIsInnocent)
                                        .toList(),
                                word.flagged())));
    }

    /** Our senses take the place of WordNet's. A part of speech that we left out is one that people hardly use. */
    private void addCommonWords(List<Lemma> wordNet) {
        List<Lemma> own = plain.lemmas().map(this::weighed).toList();
        Set<String> replaced = own.stream().map(EnglishMeanings::key).collect(Collectors.toSet());
        for (Lemma lemma : wordNet) {
            if (!plain.byWord().containsKey(lemma.word())) {
                glossary.add(lemma);
            } else if (!replaced.contains(key(lemma))) {
                glossary.addDoubtful(lemma);
            }
        }
        own.forEach(lemma -> {
            glossary.add(lemma);
            bases.put(key(lemma), lemma);
        });
    }

    /** Shares the uses of WordNet's lemma among our senses, in their order. */
    private Lemma weighed(Lemma own) {
        double uses =
                1 + Optional.ofNullable(bases.get(key(own))).map(Lemma::uses).orElse(0.0);
        return new Lemma(
                own.word(),
                own.part(),
                IntStream.range(0, own.senses().size())
                        .mapToObj(rank -> own.senses().get(rank).used(uses / (rank + 1)))
                        .toList());
    }

    private void fill(Stream<Lemma> lemmas) {
        lemmas.filter(lemma ->
                        words.contains(lemma.word()) && senses(lemma.word()).isEmpty())
                .toList()
                .forEach(glossary::addDoubtful);
    }

    /** Wiktionary's senses come with nothing on their usage, so any doubt leaves a word undefined. */
    private boolean isHarmless(Lemma lemma) {
        return lemma.senses().stream()
                .map(RatedSense::gloss)
                .allMatch(gloss -> screen.rate(gloss) == Rating.CLEAN
                        && dated.rate(gloss) == Rating.CLEAN
                        && WORD.matcher(gloss)
                                .results()
                                .noneMatch(word -> words.find(word.group())
                                        .filter(Word::flagged)
                                        .isPresent()));
    }

    private List<RatedSense> senses(String word) {
        return Optional.ofNullable(plain.byWord().get(word))
                .or(() -> Optional.ofNullable(rare.byWord().get(word)))
                .orElseGet(() -> glossary.senses(word));
    }

    /** PROPOSITION has clean senses, so its adult one is not the plain meaning of PROPOSITIONED either. */
    private RatedSense unlessBaseIsInnocent(RatedSense sense) {
        boolean innocent = sense.rating() == Rating.ADULT
                && sense.origin().map(Inflection::base).map(this::senses).stream()
                        .flatMap(List::stream)
                        .anyMatch(RatedSense::isClean);
        return innocent ? sense.rated(Rating.OFFENSIVE) : sense;
    }

    private static String key(Lemma lemma) {
        return lemma.word() + " " + lemma.part();
    }

    private static Map<String, List<String>> irregularForms() throws IOException {
        Map<String, List<String>> forms = new HashMap<>();
        for (String part : List.of("noun", "verb", "adjective")) {
            for (List<String> line : WordNet.exceptions(part)) {
                line.stream()
                        .skip(1)
                        .forEach(base -> forms.computeIfAbsent(base + " " + part, _ -> new ArrayList<>())
                                .add(line.getFirst()));
            }
        }
        return forms;
    }

    /** WordNet's counts come from a small body of text, in which CHESS is first a weed and a TIGER a person. */
    private static List<Lemma> bestKnownFirst(List<Lemma> lemmas) throws IOException {
        Map<String, Double> uses =
                lemmas.stream().collect(Collectors.groupingBy(Lemma::word, Collectors.summingDouble(Lemma::uses)));
        Map<String, String> wanted = Labels.lines(EnglishMeanings.class, "en/first.txt").stream()
                .map(line -> line.split(" ", 3))
                .collect(Collectors.toMap(fields -> fields[0] + " " + fields[1], fields -> fields[2]));
        return lemmas.stream()
                .map(lemma -> Optional.ofNullable(wanted.get(key(lemma)))
                        .map(text -> lemma.leadingWith(text, uses.getOrDefault(lemma.word(), 0.0)))
                        .orElse(lemma))
                .toList();
    }
}
