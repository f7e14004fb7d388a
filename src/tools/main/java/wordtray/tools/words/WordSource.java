package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tartarus.snowball.ext.GreekStemmer;

/** Where the words of each language but English come from, and which of them will do. */
final class WordSource {
    private static final Map<String, String> HUNSPELLS = Map.of(
            "pt-BR", "pt_BR",
            "ru", "ru_RU",
            "sv", "sv_SE",
            "da", "da_DK",
            "el", "el_GR",
            "tr", "tr_TR",
            "ro", "ro_RO",
            "hr", "hr_HR",
            "sl", "sl_SI",
            "sk", "sk_SK");

    private final Path downloads;
    private final Grammar grammar;

    WordSource(Path downloads, Grammar grammar) {
        this.downloads = downloads;
        this.grammar = grammar;
    }

    /**
     * The wanted words as they are written, names among them. Each has a root that its inflections share, which is
     * empty where only the {@link Grammar} knows.
     */
    Map<String, String> read(String tag, Predicate<String> wanted) throws IOException {
        String hunspell = HUNSPELLS.get(tag);
        if (hunspell != null) {
            Map<String, String> roots =
                    Hunspells.expand(open("hunspell-" + tag.toLowerCase(Locale.ROOT)), hunspell, wanted);
            if (tag.equals("el")) {
                roots.replaceAll((word, _) -> greekStem(word));
            }
            return roots;
        }
        UnaryOperator<String> root = tag.equals("uk") ? WordSource::ukrainianStem : _ -> "";
        Map<String, String> roots = new HashMap<>();
        list(tag).filter(wanted).forEach(word -> roots.put(word, root.apply(word)));
        return roots;
    }

    private Stream<String> list(String tag) throws IOException {
        return switch (tag) {
            case "fr" -> array("an-array-of-french-words");
            case "es" -> array("an-array-of-spanish-words").flatMap(this::accented);
            case "de" -> german(open("tanglet-data").unzipped("./usr/share/tanglet/gamedata/de/words"));
            case "nl" -> lines("dutch");
            case "pt" -> lines("portuguese");
            case "pl" -> lines("polish");
            case "uk" -> lines("ukrainian");
            case "it", "ca" -> grammar.forms();
            default -> throw new IllegalArgumentException("No source is known for " + tag);
        };
    }

    private Download open(String name) throws IOException {
        return Download.open(downloads, name);
    }

    private Stream<String> array(String name) throws IOException {
        return Stream.of(new ObjectMapper().readValue(open(name).text("package/index.json"), String[].class));
    }

    private Stream<String> lines(String name) throws IOException {
        return open("w" + name).text("./usr/share/dict/" + name).lines();
    }

    /** The Spanish list has no accents. A word takes at most one acute, so the grammar is asked about each place. */
    private Stream<String> accented(String word) {
        List<String> known = Stream.of(word, word.replaceAll("gu(?=[ei])", "gü"))
                .distinct()
                .flatMap(plain -> Stream.concat(
                        Stream.of(plain),
                        IntStream.range(0, plain.length())
                                .filter(at -> "aeiou".indexOf(plain.charAt(at)) >= 0)
                                .mapToObj(at -> plain.substring(0, at)
                                        + "áéíóú".charAt("aeiou".indexOf(plain.charAt(at)))
                                        + plain.substring(at + 1))))
                .filter(spelling -> !grammar.plainReadings(spelling).isEmpty())
                .toList();
        return known.isEmpty() ? Stream.of(withAccentedEnding(word)) : known.stream();
    }

    /** These endings are spelt one way, whatever they end. */
    private static String withAccentedEnding(String word) {
        return word.replaceFirst("(?<=.{3})abamos$", "ábamos")
                .replaceFirst("(?<=.{3}[aei]r)(?:ia(mos|is|n))$", "ía$1")
                .replaceFirst("(?<=.{3})a(ramos|semos)$", "á$1")
                .replaceFirst("(?<=.{3})(?<!ab|r|í|i)ais$", "áis")
                .replaceFirst("(?<=.{3})(?<!st|s|r)eis$", "éis")
                .replaceFirst("(?<=.{3}[cs])ion$", "ión");
    }

    /** A line is the word in capitals, and then its spellings unless that is the same in small letters. */
    private static Stream<String> german(byte[] text) {
        return new String(text, UTF_8)
                .lines()
                .flatMap(line -> line.contains(" ")
                        ? Stream.of(line.split(" ")).skip(1)
                        : Stream.of(line.toLowerCase(Locale.ROOT)));
    }

    /** The Greek dictionary lists every form by itself. A hyphen keeps a stem apart from any word. */
    private static String greekStem(String word) {
        GreekStemmer stemmer = new GreekStemmer();
        stemmer.setCurrent(word);
        stemmer.stem();
        return stemmer.getCurrent() + "-";
    }

    private static String ukrainianStem(String word) {
        return word.replaceFirst(
                        "(?<=...)([аяиі]ми|ого|ому|ові|[ое]ю|[ії]в|[оеаяиі]м|[аяиі]х|[иі]й|[аеєиіїоуюяь])$", "")
                + "-";
    }
}
