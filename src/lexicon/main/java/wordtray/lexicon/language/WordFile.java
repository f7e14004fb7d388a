package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/**
 * The format of a bundled word list: gzipped UTF-8 lines of a word as it is written, a tab, its tier from 1, and ! if
 * it is flagged. A line without a tab is a word of the first tier.
 */
public final class WordFile {

    private static final List<Tier> TIERS = List.of(Tier.values());

    private WordFile() {}

    public static List<Word> read(InputStream in) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(in, 1 << 16)) {
            return parse(new String(unzipped.readAllBytes(), UTF_8));
        }
    }

    public static void write(Collection<Word> words, OutputStream out) throws IOException {
        try (Writer writer = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(out), UTF_8))) {
            writer.write(format(words));
        }
    }

    /** Reads the lines without the gzip around them, which is how a stored round keeps its words. */
    public static List<Word> parse(String text) {
        return text.lines().filter(line -> !line.isBlank()).map(WordFile::word).toList();
    }

    public static String format(Collection<Word> words) {
        return words.stream()
                .map(word -> word.text() + "\t" + (TIERS.indexOf(word.tier()) + 1) + (word.flagged() ? "!\n" : "\n"))
                .collect(Collectors.joining());
    }

    private static Word word(String line) {
        int tab = line.indexOf('\t');
        return tab < 0
                ? Word.everyday(line)
                : new Word(line.substring(0, tab), TIERS.get(line.charAt(tab + 1) - '1'), line.endsWith("!"));
    }
}
