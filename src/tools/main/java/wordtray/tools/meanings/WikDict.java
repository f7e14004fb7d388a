package wordtray.tools.meanings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.lexicon.language.Reference;
import wordtray.tools.words.Download;

/**
 * Reads Wiktionary's definitions out of FreeDict's bilingual dictionaries. An entry is a headword with its class, a
 * line of translations, and then definitions in the headword's language, between numbers and more translations.
 */
final class WikDict {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final Pattern HEAD = Pattern.compile("(\\p{L}+) (?:/.*/ )?<(\\w+).*>");

    /** Numbering, translations, references to numbered senses, and wiki markup. */
    private static final Pattern NO_GLOSS = Pattern.compile("^ ?\\d+\\.( |$)|[\\[\\]{}|=→]");

    /** Polish gives each label twice, as in "(sport, sportowy)". */
    private static final Pattern DOUBLED_LABEL = Pattern.compile("\\(((\\p{L}{4})\\p{L}*), \\2\\p{L}*\\)");

    private static final int LONGEST = 160;
    private static final Map<String, String> PARTS = Map.of(
            "n", "noun",
            "v", "verb",
            "adj", "adjective",
            "adv", "adverb",
            "pronoun", "pronoun",
            "preposition", "preposition",
            "conjunction", "conjunction",
            "interjection", "interjection",
            "numeral", "number",
            "article", "article");

    /** For each headword and part, its glosses, each with a weight. */
    private final Map<String, Map<String, Double>> glosses = new TreeMap<>();

    /** Takes pairs such as {@code deu-fra}, which all start with one language. */
    WikDict(Path downloads, String... pairs) throws IOException {
        for (String pair : pairs) {
            Download download = Download.open(downloads, "dict-freedict-" + pair);
            String path = "./usr/share/dictd/freedict-" + pair;
            byte[] entries = download.unzipped(path + ".dict.dz");
            download.text(path + ".index")
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .forEach(fields -> add(new String(entries, number(fields[1]), number(fields[2]), UTF_8)));
        }
    }

    /** The senses that more languages translate come first, since those are the ones that people mean. */
    Stream<Lemma> lemmas(Screen screen) {
        return glosses.entrySet().stream().map(entry -> {
            String[] key = entry.getKey().split(" ", 2);
            return new Lemma(
                    key[0],
                    key[1],
                    entry.getValue().entrySet().stream()
                            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                            .map(gloss -> RatedSense.of(
                                            key[1], gloss.getKey(), Reference.WIKTIONARY, screen.rate(gloss.getKey()))
                                    .used(gloss.getValue()))
                            .toList());
        });
    }

    private void add(String entry) {
        List<String> lines = new ArrayList<>(entry.lines().toList());
        Matcher head = HEAD.matcher(lines.isEmpty() ? "" : lines.getFirst());
        if (!head.matches() || !PARTS.containsKey(head.group(2))) {
            return;
        }
        String key = head.group(1) + " " + PARTS.get(head.group(2));
        List<String> own = lines.stream()
                .skip(2)
                .filter(line -> !NO_GLOSS.matcher(line).find())
                .map(line -> line.length() > LONGEST ? line.replaceFirst("(?<=.{30});.*", "") : line)
                .map(line -> line.replaceFirst("[;:,. ]+$", "").strip())
                .map(line -> DOUBLED_LABEL.matcher(line).replaceAll("($1)"))
                .filter(line -> line.length() > 2 && line.length() <= LONGEST)
                .toList();
        for (int rank = 0; rank < own.size(); rank++) {
            glosses.computeIfAbsent(key, _ -> new LinkedHashMap<>())
                    .merge(own.get(rank), 1 + 0.1 / (rank + 1), Double::sum);
        }
    }

    private static int number(String digits) {
        return digits.chars().map(DIGITS::indexOf).reduce(0, (value, digit) -> value * DIGITS.length() + digit);
    }
}
