package wordtray.tools.meanings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.Sense;

/** Builds the English definitions from WordNet and a file of our own. See {@code docs/word-data.md}. */
public final class EnglishMeanings {
    private final Dictionary words;
    private final Map<String, List<RatedSense>> own = readOwn();
    private final Glossary glossary;

    private EnglishMeanings(Dictionary words) throws IOException {
        this.words = words;
        List<Lemma> all = bestKnownFirst(new WordNet(
                        words.words().filter(Word::flagged).map(Word::text).collect(Collectors.toSet()),
                        new Screen(lines("en-screen.txt")))
                .lemmas());
        Map<String, Lemma> byKey =
                all.stream().collect(Collectors.toMap(lemma -> lemma.word() + " " + lemma.part(), Function.identity()));
        Set<String> verbs = all.stream()
                .filter(lemma -> lemma.part().equals("verb"))
                .map(Lemma::word)
                .collect(Collectors.toSet());
        glossary = new Glossary(new Inflections(irregularForms(), verbs, words::contains));
        all.stream()
                .filter(lemma -> ownSenses(lemma.word(), lemma.part()).isEmpty())
                .forEach(glossary::add);
        own.forEach((word, senses) -> senses.stream()
                .filter(sense -> sense.origin().isEmpty())
                .map(RatedSense::part)
                .distinct()
                .forEach(part -> {
                    Lemma replaced = byKey.get(word + " " + part);
                    glossary.add(new Lemma(word, part, ownSenses(word, part), replaced == null ? 1 : replaced.uses()));
                }));
        // WordNet writes ON-LINE and CELL_PHONE, which the word list has as one word.
        fill(all.stream()
                .map(lemma ->
                        new Lemma(lemma.word().replaceAll("[-_]", ""), lemma.part(), lemma.senses(), lemma.uses())));
        fill(words.words()
                .map(Word::text)
                .filter(this::isUndefined)
                .flatMap(word ->
                        Derivations.of(word, (base, part) -> Optional.ofNullable(byKey.get(base + " " + part)))
                                .stream()));
        all.stream()
                .filter(lemma -> lemma.word().length() > 3
                        && lemma.part().matches("noun|adjective")
                        && words.contains(lemma.word()))
                .sorted(Comparator.comparingInt(Lemma::uses).reversed())
                .forEach(glossary::addConversions);
    }

    /** Takes the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0], "en");
        new EnglishMeanings(Language.english().loadDictionary()).write(folder);
        Files.writeString(folder.resolve("licences/wordnet.txt"), WordNet.licence());
    }

    private void fill(Stream<Lemma> lemmas) {
        lemmas.filter(lemma -> words.contains(lemma.word()) && isUndefined(lemma.word()))
                .toList()
                .forEach(glossary::add);
    }

    private List<RatedSense> ownSenses(String word, String part) {
        return own.getOrDefault(word, List.of()).stream()
                .filter(sense -> sense.part().equals(part) && sense.origin().isEmpty())
                .toList();
    }

    private List<RatedSense> senses(String word) {
        return own.getOrDefault(word, glossary.senses(word));
    }

    /** PROPOSITION has clean senses, so its adult one is not the plain meaning of PROPOSITIONED either. */
    private RatedSense unlessBaseIsInnocent(RatedSense sense) {
        String base = sense.origin().substring(sense.origin().lastIndexOf(' ') + 1);
        return sense.rating() == Rating.ADULT && senses(base).stream().anyMatch(RatedSense::isClean)
                ? sense.rated(Rating.OFFENSIVE)
                : sense;
    }

    private boolean isUndefined(String word) {
        return glossary.senses(word).isEmpty();
    }

    private void write(Path folder) throws IOException {
        Map<String, StringBuilder> files = new TreeMap<>();
        Map<Tier, Integer> defined = new EnumMap<>(Tier.class);
        words.words().forEach(word -> {
            List<Sense> senses = keep(
                    senses(word.text()).stream().map(this::unlessBaseIsInnocent).toList(), word.flagged());
            if (!senses.isEmpty()) {
                defined.merge(word.tier(), 1, Integer::sum);
                files.computeIfAbsent(Meanings.fileOf(word.text()), _ -> new StringBuilder())
                        .append(senses.stream()
                                .map(Sense::encode)
                                .collect(Collectors.joining("\t", word.text() + "\t", "\n")));
            }
        });
        Files.createDirectories(folder.resolve("meanings"));
        for (Map.Entry<String, StringBuilder> file : files.entrySet()) {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(file.getKey())))) {
                out.write(file.getValue().toString().getBytes(UTF_8));
            }
        }
        System.out.println("Words with a meaning: " + defined);
    }

    /**
     * Enough senses to show three with the filter on or off. It hides every sense of a flagged word. A word that has
     * only adult senses keeps the first, since that is what it plainly means.
     */
    static List<Sense> keep(List<RatedSense> senses, boolean flagged) {
        List<RatedSense> shown = senses.stream()
                .filter(RatedSense::isClean)
                .limit(Definition.MAX_SENSES)
                .toList();
        if (shown.isEmpty()) {
            shown = senses.stream()
                    .filter(sense -> sense.rating() == Rating.ADULT)
                    .limit(1)
                    .toList();
        }
        List<Sense> kept = new ArrayList<>();
        for (RatedSense sense : senses) {
            boolean hidden = flagged || !shown.contains(sense);
            if (!hidden || kept.size() < Definition.MAX_SENSES) {
                kept.add(sense.sense(hidden));
            }
        }
        return kept;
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

    /** Each line is one or more spellings, and then senses, with " / " between. */
    private static Map<String, List<RatedSense>> readOwn() throws IOException {
        Map<String, List<RatedSense>> own = new TreeMap<>();
        for (String line : lines("en.txt")) {
            String[] halves = line.split(": ", 2);
            Stream.of(halves[0].split(" "))
                    .forEach(word -> own.put(
                            word,
                            Stream.of(halves[1].split(" / "))
                                    .map(Sense::decode)
                                    .map(RatedSense::of)
                                    .toList()));
        }
        return own;
    }

    /** WordNet's order comes from a small body of text, in which CHESS is first a weed and a TIGER a person. */
    private static List<Lemma> bestKnownFirst(List<Lemma> lemmas) throws IOException {
        Map<String, String> wanted = lines("en-first.txt").stream()
                .map(line -> line.split(" ", 3))
                .collect(Collectors.toMap(fields -> fields[0] + " " + fields[1], fields -> fields[2]));
        return lemmas.stream()
                .map(lemma -> Optional.ofNullable(wanted.get(lemma.word() + " " + lemma.part()))
                        .map(lemma::leadingWith)
                        .orElse(lemma))
                .toList();
    }

    private static List<String> lines(String file) throws IOException {
        try (InputStream in = requireNonNull(EnglishMeanings.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        }
    }
}
