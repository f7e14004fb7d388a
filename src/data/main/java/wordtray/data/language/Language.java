package wordtray.data.language;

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
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.daily.DailyBoards;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.data.files.DiceReader;
import wordtray.data.text.Foldings;

/** A bundled language: a folder under {@code resources/languages} with its words, letters, folding rule and dice. */
public final class Language {

    private static final String RANDOM = "random";
    private static final int RANDOM_SIDE = 4;

    private final String tag;
    private final Properties properties = new Properties();
    private final Folding folding;

    /** Reads only the small description; the words wait for {@link #loadDictionary}. */
    public Language(String tag) {
        this.tag = tag;
        try (Reader reader = new InputStreamReader(open("language.properties"), UTF_8)) {
            properties.load(reader);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        folding = Foldings.parse(properties.getProperty("spellings", ""));
    }

    /** The tags of the bundled languages. */
    public static List<String> tags() {
        return text("languages.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    public static Language english() {
        return new Language("en");
    }

    /** The language of a locale if it is bundled, and otherwise English. */
    public static Language nearest(Locale locale) {
        return tags().contains(locale.getLanguage()) ? new Language(locale.getLanguage()) : english();
    }

    public String tag() {
        return tag;
    }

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

    /** The names of the dice sets, the usual one first. */
    public List<String> diceNames() {
        return Stream.concat(list("dice").stream(), Stream.of(RANDOM)).toList();
    }

    /** One of the sets that {@link #diceNames} lists. */
    public DiceSet dice(String name) {
        if (name.equals(RANDOM)) {
            return DiceSet.random(
                    RANDOM_SIDE, list("letters").stream().map(Face::new).toList());
        }
        return new DiceReader(folding).read(name, text(tag + "/dice/" + name + ".txt"));
    }

    /** A board and two words on it, or nothing. */
    public List<String> demonstration() {
        return list("demonstration");
    }

    public DailyBoards dailyBoards() {
        return new DailyBoards(
                dice(Preset.CLASSIC.dice()), text(tag + "/daily.txt").replaceAll("\\s", ""));
    }

    public Dictionary loadDictionary() {
        return loadWords().dictionary();
    }

    public PackedWords loadWords() {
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
