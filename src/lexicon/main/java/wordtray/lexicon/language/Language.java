package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.craft.DiceMaker;
import wordtray.core.daily.DailyBoards;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GraveWords;
import wordtray.core.game.Source;
import wordtray.core.game.WordList;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.files.Foldings;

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
        try (Reader reader = new InputStreamReader(open("language.properties"), UTF_8)) {
            properties.load(reader);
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
        return ALL.stream().filter(language -> language.tag.equals(tag)).findFirst();
    }

    /** Takes one of the {@link #tags}. */
    public static Language of(String tag) {
        return find(tag).orElseThrow();
    }

    public static Language english() {
        return of("en");
    }

    /** The language of a locale if it is bundled, and otherwise English. */
    public static Language nearest(Locale locale) {
        return find(locale.getLanguage()).orElseGet(Language::english);
    }

    @Override
    public String tag() {
        return tag;
    }

    /** Its name in English. Rounds are stored and printed for scripts under it, so it never changes. */
    public String name() {
        return properties.getProperty("name", tag);
    }

    public Folding folding() {
        return folding;
    }

    /** Whether its words are sorted by how well known they are. Without tiers, every word is an everyday one. */
    public boolean hasTiers() {
        return list("has").contains("tiers");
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
            return DiceSet.random(
                    RANDOM_SIDE, list("letters").stream().map(Face::new).toList());
        }
        return new DiceReader(folding, _ -> {})
                .read(name, text(tag + "/dice/" + name + ".txt"))
                .sets()
                .getFirst();
    }

    /** A board and two words on it, or nothing. */
    public List<String> demonstration() {
        return list("demonstration");
    }

    @Override
    public DailyBoards dailyBoards() {
        return new DailyBoards(
                dice(Preset.CLASSIC.dice()), text(tag + "/daily.txt").replaceAll("\\s", ""));
    }

    /** The English ones are known everywhere, so they count in every language. */
    @Override
    public GraveWords graveWords() {
        return new GraveWords(Stream.of(this, english())
                .flatMap(language -> language.list("grave").stream())
                .distinct()
                .toList());
    }

    public Dictionary loadDictionary() {
        return loadWords().dictionary();
    }

    public WordList loadWords() {
        PackedWords words = loadPacked();
        return new WordList(
                new Source(tag, name()),
                new WordList.Edition(tag, words.version(), hasTiers()),
                words.dictionary(),
                Optional.empty());
    }

    /** A player's own list, to stand in for this language's words. */
    public WordList ownList(String name, Dictionary dictionary) {
        String version = PackedWords.of(dictionary).version();
        return new WordList(
                Source.ofFile(name, version),
                new WordList.Edition(tag, version, false),
                dictionary,
                Optional.of(new DiceMaker(dictionary)));
    }

    private PackedWords loadPacked() {
        try (InputStream in = open(PackedWords.FILE)) {
            return PackedWords.read(folding, ByteBuffer.wrap(in.readAllBytes()));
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

    InputStream open(String file) throws IOException {
        return resource(tag + "/" + file);
    }

    private static String text(String path) {
        try (InputStream in = resource(path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static InputStream resource(String path) throws IOException {
        InputStream in = Language.class.getResourceAsStream(path);
        if (in == null) {
            throw new NoSuchFileException(path);
        }
        return in;
    }
}
