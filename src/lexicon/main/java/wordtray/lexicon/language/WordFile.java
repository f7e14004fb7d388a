package wordtray.lexicon.language;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/**
 * The lines of a bundled word list, and of a stored round's words: a word as it is written, a tab, its tier from 1, and
 * ! if it is flagged. A line without a tab is a word of the first tier.
 */
public final class WordFile {
    /** Every word of a language, under the licence of its source. */
    public static final String WORDS = "words.txt.xz";

    /** The words that are better known than {@link #WORDS} says, or that it lacks. They have a licence of their own. */
    public static final String TIERS = "tiers.txt.xz";

    private static final List<Tier> ORDER = List.of(Tier.values());

    private WordFile() {}

    public static List<Word> parse(String text) {
        return text.lines().filter(line -> !line.isBlank()).map(WordFile::word).toList();
    }

    public static String format(Collection<Word> words) {
        return words.stream().map(word -> line(word) + "\n").collect(Collectors.joining());
    }

    public static String line(Word word) {
        return word.text() + "\t" + (ORDER.indexOf(word.tier()) + 1) + (word.flagged() ? "!" : "");
    }

    static Word word(String line) {
        int tab = line.indexOf('\t');
        return tab < 0
                ? Word.everyday(line)
                : new Word(line.substring(0, tab), ORDER.get(line.charAt(tab + 1) - '1'), line.endsWith("!"));
    }
}
