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
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.lexicon.language.Sense;

/** Reads WordNet's files from the class path. Names are left out, or WAS would be a state and ATE a goddess. */
final class WordNet {
    private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";
    private static final List<String> FILES = List.of("noun", "verb", "adj", "adv");
    private static final List<String> PARTS = List.of("noun", "verb", "adjective", "adverb");

    /** A gloss that says so, or a pointer to the usage "ethnic slur", "obscenity" or "disparagement". */
    private static final Pattern OFFENSIVE = Pattern.compile(";u (06731706|07139048|06730109)"
            + "|\\b(ethnic slur|slur for|term of disparagement"
            + "|(offensive|obscene|vulgar|derogatory|disparaging|pejorative) (terms?|names?|words?|slang))\\b");

    private static final Pattern WORD = Pattern.compile("[a-z]+");

    /** Fewer are not enough, or ROOSTER and YOUNGSTER would lose their meanings. */
    private static final int RUDE_SYNONYMS = 4;

    private static final Pattern CLAUSE_END = Pattern.compile("; (?![^(]*\\))");
    private static final int LONG_GLOSS = 60;
    private static final int SHORTEST_CLAUSE = 24;

    private final Set<String> flagged;

    WordNet(Set<String> flagged) {
        this.flagged = flagged;
    }

    /** A synset's line: its offset, two codes, its words each with a digit, its pointers, a bar and its gloss. */
    private record Synset(List<String> words, Sense sense, boolean suggestive) {

        /** A word's first sense is its usual one, and the word list has judged the word by that. */
        Sense asSense(int rank) {
            return new Sense(sense.part(), "", sense.gloss(), sense.offensive() || (suggestive && rank > 1));
        }
    }

    private record Use(int rank, int count, Sense sense) {}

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
        List<Map<String, Synset>> synsets = new ArrayList<>();
        for (String part : PARTS) {
            synsets.add(synsets(part));
        }
        Map<String, List<Use>> uses = new TreeMap<>();
        for (String line : lines("index.sense")) {
            String[] fields = line.split("[% ]", -1);
            // The fifth kind of synset is a satellite adjective.
            int part = fields[1].charAt(0) == '5' ? 2 : fields[1].charAt(0) - '1';
            Synset synset = requireNonNull(synsets.get(part).get(fields[2]));
            if (synset.words().contains(fields[0])) {
                int rank = Integer.parseInt(fields[3]);
                uses.computeIfAbsent(fields[0] + " " + PARTS.get(part), _ -> new ArrayList<>())
                        .add(new Use(rank, Integer.parseInt(fields[4]), synset.asSense(rank)));
            }
        }
        return uses.entrySet().stream()
                .map(entry -> lemma(entry.getKey().split(" ", 2), entry.getValue()))
                .toList();
    }

    private static Lemma lemma(String[] key, List<Use> uses) {
        List<Sense> senses = uses.stream()
                .sorted(Comparator.comparingInt(Use::rank))
                .map(Use::sense)
                .toList();
        return new Lemma(
                key[0], key[1], senses, uses.stream().mapToInt(Use::count).sum());
    }

    private Map<String, Synset> synsets(String part) throws IOException {
        Map<String, Synset> synsets = new HashMap<>();
        for (String line : lines("data." + FILES.get(PARTS.indexOf(part)))) {
            if (!line.startsWith(" ")) {
                String[] fields = line.split(" ", -1);
                List<String> words = IntStream.range(0, Integer.parseInt(fields[3], 16))
                        .mapToObj(index -> fields[4 + 2 * index].replaceFirst("\\(.*", ""))
                        .toList();
                String gloss = line.substring(line.indexOf('|') + 1)
                        .replaceFirst("[;:,]? *(e\\.g\\.,? *)?\".*", "")
                        .replace('`', '\'')
                        .replaceFirst("[; ]+$", "")
                        .strip();
                long rude = words.stream().filter(flagged::contains).count();
                boolean offensive =
                        rude >= RUDE_SYNONYMS || OFFENSIVE.matcher(line).find();
                boolean suggestive =
                        rude > 0 || WORD.matcher(gloss).results().anyMatch(word -> flagged.contains(word.group()));
                synsets.put(fields[0], new Synset(words, new Sense(part, "", shortened(gloss), offensive), suggestive));
            }
        }
        return synsets;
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
