package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.GreekStemmer;

/** Where the words of a language that is not English come from. */
final class WordSource {
    /** Each language's package, and the name of its files there. */
    private static final Map<String, String> SPELL_CHECKERS = Map.ofEntries(
            entry("fr", "hunspell-fr-comprehensive fr"),
            entry("es", "hunspell-es es_ES"),
            entry("it", "hunspell-it it_IT"),
            entry("nl", "hunspell-nl nl"),
            entry("pt", "hunspell-pt-pt pt_PT"),
            entry("pt-BR", "hunspell-pt-br pt_BR"),
            entry("ru", "hunspell-ru ru_RU"),
            entry("sv", "hunspell-sv sv_SE"),
            entry("da", "hunspell-da da_DK"),
            entry("el", "hunspell-el el_GR"),
            entry("tr", "hunspell-tr tr_TR"),
            entry("ro", "hunspell-ro ro_RO"),
            entry("hr", "hunspell-hr hr_HR"),
            entry("sl", "hunspell-sl sl_SI"),
            entry("sk", "hunspell-sk sk_SK"));

    private final String tag;
    private final Path downloads;
    private final Grammar grammar;
    private final @Nullable SpellChecker checker;

    WordSource(String tag, Path downloads, Grammar grammar) throws IOException {
        this.tag = tag;
        this.downloads = downloads;
        this.grammar = grammar;
        String[] names = SPELL_CHECKERS.getOrDefault(tag, "").split(" ", -1);
        checker = names.length < 2 ? null : new SpellChecker(Download.open(downloads, names[0]), names[1]);
    }

    /**
     * The wanted words as they are written, names among them. Each has a root that its inflections share, which is
     * empty where only the {@link Grammar} knows.
     */
    Map<String, String> read(Predicate<String> wanted) throws IOException {
        Map<String, String> roots = switch (tag) {
            case "de" ->
                rootless(german(open("tanglet-data").unzipped("./usr/share/tanglet/gamedata/de/words")), wanted);
            case "nl" -> rootless(lines("dutch"), wanted);
            case "pt" -> rootless(lines("portuguese"), wanted);
            case "pl" -> rootless(lines("polish"), wanted);
            case "uk" -> rootless(lines("ukrainian"), wanted);
            // Italian's spelling dictionary is under the GPL, so it only vouches for words from elsewhere.
            case "it", "ca" -> rootless(grammar.forms(), wanted);
            default -> requireNonNull(checker, tag).expand(wanted);
        };
        if (tag.matches("el|uk")) {
            roots.replaceAll((word, _) -> tag.equals("el") ? greekStem(word) : ukrainianStem(word));
        }
        return roots;
    }

    /** Whether the language's spelling dictionary knows a word. It knows compounds that {@link #read} does not list. */
    boolean spells(String word) {
        return checker != null && checker.accepts(word);
    }

    /** Whether the source has a word that {@link #read} may miss, as it does forms such as "ont" of "avoir". */
    boolean listsUnexpanded(String word) {
        return tag.matches("fr|es") && spells(word);
    }

    /** The spelling dictionary's entries that a word can be made from. */
    List<String> entriesOf(String word) {
        return checker == null ? List.of() : checker.roots(word);
    }

    private static Map<String, String> rootless(Stream<String> words, Predicate<String> wanted) {
        return words.filter(wanted).collect(Collectors.toMap(word -> word, _ -> "", (one, _) -> one, HashMap::new));
    }

    private Download open(String name) throws IOException {
        return Download.open(downloads, name);
    }

    private Stream<String> lines(String name) throws IOException {
        return open("w" + name).text("./usr/share/dict/" + name).lines();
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
