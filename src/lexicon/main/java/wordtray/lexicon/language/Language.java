package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.craft.DiceMaker;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.DailyBoards;
import wordtray.core.game.FamilyFilter;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.Source;
import wordtray.core.game.WordList;
import wordtray.core.puzzle.Trail;
import wordtray.core.rules.Preset;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.files.Progress;

/** A bundled language: a folder under {@code resources/languages} with its words, letters, folding rule and dice. */
public final class Language implements GameLanguage {

    private static final String RANDOM = "random";
    private static final int RANDOM_SIDE = 4;

    /** Only the small descriptions are read here, so that looking one up never reads a file. */
    private static final List<Language> ALL = text("languages.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(Language::new)
            .toList();

    private final String tag;
    private final Properties properties = new Properties();
    private final Folding folding;

    private Language(String tag) {
        this.tag = tag;
        try {
            properties.load(new StringReader(text(tag + "/language.properties")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        folding = Foldings.parse(properties.getProperty("spellings", ""));
    }

    public static List<Language> all() {
        return ALL;
    }

    public static List<String> tags() {
        return ALL.stream().map(Language::tag).toList();
    }

    public static Optional<Language> find(String tag) {
        return ALL.stream()
                .filter(language -> language.tag.equalsIgnoreCase(tag))
                .findFirst();
    }

    /** Takes one of the {@link #tags}. */
    public static Language of(String tag) {
        return find(tag).orElseThrow();
    }

    public static Language english() {
        return of("en");
    }

    /** The bundled language of a locale and its country, or of its language alone, or else English. */
    public static Language nearest(Locale locale) {
        return find(locale.getLanguage() + "-" + locale.getCountry())
                .or(() -> find(locale.getLanguage()))
                .orElseGet(Language::english);
    }

    @Override
    public String tag() {
        return tag;
    }

    /** Its name in English. Rounds are stored and printed for scripts under it, so it never changes. */
    public String name() {
        return properties.getProperty("name", tag);
    }

    /** Its name in itself. */
    public String ownName() {
        return properties.getProperty("ownName", name());
    }

    public Locale locale() {
        return Locale.forLanguageTag(tag);
    }

    public Folding folding() {
        return folding;
    }

    /** The faces that its dice may have. */
    public List<Face> alphabet() {
        return list("letters").stream().map(Face::new).toList();
    }

    public boolean hasMeanings() {
        return list("has").contains("meanings");
    }

    /** Whether folded text has only this language's letters. */
    public boolean canSpell(String folded) {
        String letters = properties.getProperty("letters", "");
        return folded.codePoints().allMatch(letter -> letter != ' ' && letters.indexOf(letter) >= 0);
    }

    @Override
    public List<String> diceNames() {
        return Stream.concat(list("dice").stream(), Stream.of(RANDOM)).toList();
    }

    @Override
    public DiceSet dice(String name) {
        if (name.equals(RANDOM)) {
            return DiceSet.random(RANDOM_SIDE, alphabet());
        }
        return new DiceReader(folding, _ -> {})
                .read(name, text(tag + "/dice/" + name + ".txt"))
                .sets()
                .getFirst();
    }

    /** Each prefix that makes a word of another, with the word that then tells of it in the meaning. */
    Map<String, String> prefixes() {
        return list("prefixes").stream()
                .map(pair -> pair.split(":", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    /**
     * The words that may stand before a target and are not traced with it. One that is elided ends in an apostrophe.
     */
    public List<String> articles() {
        return list("articles");
    }

    /** A board and two words on it. */
    public List<String> demonstration() {
        return list("demonstration");
    }

    @Override
    public DailyBoards dailyBoards() {
        return new DailyBoards(
                dice(Preset.CLASSIC.dice()),
                text(tag + "/daily.txt").replaceAll("\\s", ""),
                Pattern.compile("\\s+")
                        .splitAsStream(text(tag + "/daily-puzzles.txt"))
                        .map(Integer::valueOf)
                        .toList());
    }

    public Trail trail() {
        return TrailFile.parse(text(tag + "/" + TrailFile.NAME), folding);
    }

    /** What a child calls each picture that has a plain name in this language, by its code point in hexadecimal. */
    public Map<String, String> pictureNames() {
        return text(tag + "/pictures.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(fields -> fields[0], fields -> fields[1]));
    }

    /** Reads a small file. A {@link WordList} has its language's filter already. */
    public FamilyFilter loadFilter() {
        try (Stream<String> lines = lines(FilterFile.NAME)) {
            return FilterFile.parse(folding, lines);
        }
    }

    /** Reads the words from their sources. A game uses a {@link WordCache}, which is quicker. */
    @Blocking
    public Dictionary loadDictionary() {
        return loadWords().dictionary();
    }

    /** Reads the words from their sources, with what a round needs to know of them. */
    @Blocking
    public WordList loadWords() {
        return listOf(packedByBuild().orElseGet(() -> pack(Progress.UNWATCHED)));
    }

    /** A player's own list, to stand in for this language's words. */
    public WordList ownList(String name, Dictionary dictionary) {
        String version = PackedWords.of(dictionary).version();
        return new WordList(
                Source.ofFile(name, version),
                new WordList.Edition(tag, version, false),
                dictionary,
                loadFilter(),
                Optional.of(new DiceMaker(dictionary)));
    }

    WordList listOf(PackedWords words) {
        return new WordList(
                new Source(tag, name()),
                new WordList.Edition(tag, words.version(), true),
                words.dictionary(),
                loadFilter(),
                Optional.empty());
    }

    Optional<PackedWords> packedByBuild() {
        return bytes(tag + "/" + PackedWords.FILE).map(bytes -> PackedWords.read(folding, ByteBuffer.wrap(bytes)));
    }

    PackedWords pack(Progress progress) {
        return PackedWords.of(folding, files(WordFile.WORDS, WordFile.TIERS), loadFilter(), progress);
    }

    /** The bytes of every file that {@link #pack} reads. */
    List<byte[]> wordFiles() {
        return files(WordFile.WORDS, WordFile.TIERS, FilterFile.NAME);
    }

    private List<byte[]> files(String... names) {
        return Stream.of(names)
                .flatMap(file -> bytes(tag + "/" + file).stream())
                .toList();
    }

    /** One of its files of {@link SortedLines}, or no lines if it has no such file. */
    Stream<String> lines(String file) {
        try {
            Optional<byte[]> bytes = bytes(tag + "/" + file);
            return bytes.isEmpty() ? Stream.empty() : SortedLines.read(new ByteArrayInputStream(bytes.get()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private List<String> list(String key) {
        return Pattern.compile(" +")
                .splitAsStream(properties.getProperty(key, ""))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static String text(String path) {
        return new String(bytes(path).orElseThrow(() -> new IllegalStateException(path + " is missing")), UTF_8);
    }

    static Optional<byte[]> bytes(String path) {
        try (InputStream in = Language.class.getResourceAsStream(path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
