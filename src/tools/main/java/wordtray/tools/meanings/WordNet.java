package wordtray.tools.meanings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.lexicon.language.Reference;

/** Reads WordNet's files from the class path. Names are left out, or WAS would be a state and ATE a goddess. */
final class WordNet {
    private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";
    private static final List<String> FILES = List.of("noun", "verb", "adj", "adv");
    private static final List<String> PARTS = List.of("noun", "verb", "adjective", "adverb");

    private static final Pattern WORD = Pattern.compile("[a-z]+");

    /** Fewer are not enough, or ROOSTER and YOUNGSTER would lose their meanings. */
    private static final int RUDE_SYNONYMS = 4;

    private static final Pattern CLAUSE_END = Pattern.compile("; (?![^(]*\\))");
    private static final int LONG_GLOSS = 60;
    private static final int SHORTEST_CLAUSE = 24;

    private final Map<String, Synset> synsets = new HashMap<>();
    private final Set<String> flagged;
    private final Screen screen;

    WordNet(Set<String> flagged, Screen screen) throws IOException {
        this.flagged = flagged;
        this.screen = screen;
        for (String file : FILES) {
            lines("data." + file).stream()
                    .filter(line -> !line.startsWith(" "))
                    .map(Synset::parse)
                    .forEach(synset -> synsets.put(synset.id(), synset));
        }
    }

    private record Use(int rank, RatedSense sense) {}

    static String licence() throws IOException {
        return lines("data.adv").stream()
                .takeWhile(line -> line.startsWith(" "))
                .map(line -> line.replaceFirst(" +\\d+ ", "").strip() + "\n")
                .collect(Collectors.joining());
    }

    /** The irregular forms of one part of speech: each line is a form, and then its bases. */
    static List<List<String>> exceptions(String part) throws IOException {
        return lines(FILES.get(PARTS.indexOf(part)) + ".exc").stream()
                .map(line -> List.of(line.split(" ")))
                .toList();
    }

    List<Lemma> lemmas() throws IOException {

        Map<String, List<Use>> uses = new TreeMap<>();
        for (String line : lines("index.sense")) {
            String[] fields = line.split("[% ]", -1);
            // The fifth kind of synset is a satellite adjective.
            int part = fields[1].charAt(0) == '5' ? 2 : fields[1].charAt(0) - '1';
            Synset synset = requireNonNull(synsets.get("nvar".charAt(part) + fields[2]));
            if (synset.words().contains(fields[0])) {
                int rank = Integer.parseInt(fields[3]);
                uses.computeIfAbsent(fields[0] + " " + PARTS.get(part), _ -> new ArrayList<>())
                        .add(new Use(
                                rank,
                                new RatedSense(
                                        PARTS.get(part),
                                        Optional.empty(),
                                        shortened(synset.gloss()),
                                        Reference.WORDNET,
                                        rate(synset, rank),
                                        Integer.parseInt(fields[4]),
                                        synset.isUsualFor(fields[0]))));
            }
        }
        return uses.entrySet().stream()
                .map(entry -> lemma(entry.getKey().split(" ", 2), entry.getValue()))
                .toList();
    }

    private static Lemma lemma(String[] key, List<Use> uses) {
        List<RatedSense> senses = uses.stream()
                .sorted(Comparator.comparingInt(Use::rank))
                .map(Use::sense)
                .toList();
        return new Lemma(key[0], key[1], senses);
    }

    /** A word's first sense is its usual one, so rude company counts only against its others. */
    private Rating rate(Synset synset, int rank) {
        long rude = synset.words().stream().filter(flagged::contains).count();
        if (rude >= RUDE_SYNONYMS) {
            return Rating.OFFENSIVE;
        }
        Rating rating =
                screen.rate(synset.gloss(), synset.usages(), kinds(synset).collect(Collectors.toSet()));
        boolean suggestive =
                rude > 0 || WORD.matcher(synset.gloss()).results().anyMatch(word -> flagged.contains(word.group()));
        return rating == Rating.CLEAN && suggestive && rank > 1 ? Rating.ADULT : rating;
    }

    /** A synset, and all that it is a kind of. */
    private Stream<String> kinds(Synset synset) {
        return Stream.concat(
                Stream.of(synset.id()),
                synset.parents().stream().flatMap(parent -> kinds(requireNonNull(synsets.get(parent)))));
    }

    /** Drops a long gloss's later clauses, so that three senses fit beside the tray. */
    private static String shortened(String gloss) {
        Matcher clause = CLAUSE_END.matcher(gloss);
        return gloss.length() > LONG_GLOSS && clause.find(SHORTEST_CLAUSE) ? gloss.substring(0, clause.start()) : gloss;
    }

    private static List<String> lines(String file) throws IOException {
        try (InputStream in = requireNonNull(WordNet.class.getResourceAsStream(FOLDER + file), file)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }
}
