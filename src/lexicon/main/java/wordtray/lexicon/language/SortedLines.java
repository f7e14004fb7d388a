package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/**
 * How a language's large files are kept: sorted lines of UTF-8, under xz. A line that starts with a number shares that
 * many characters with the line before, so {@code 3s} after {@code cat} is {@code cats}. One that starts with # is a
 * notice.
 */
public final class SortedLines {
    /** Each reader borrows this much memory, and sorted lines gain little from more. */
    private static final int WINDOW = 1 << 20;

    private SortedLines() {}

    /** Closing the lines closes the stream. */
    public static Stream<String> read(InputStream in) throws IOException {
        BufferedReader reader =
                new BufferedReader(new InputStreamReader(new XZInputStream(in, BasicArrayCache.getInstance()), UTF_8));
        return reader.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .gather(Gatherers.scan(() -> "", SortedLines::whole))
                .onClose(() -> close(reader));
    }

    /** Each line must start with a letter. */
    public static void write(String notice, Collection<String> lines, OutputStream out) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(WINDOW);
        try (Writer writer = new BufferedWriter(new OutputStreamWriter(new XZOutputStream(out, options), UTF_8))) {
            for (String line : notice.lines().toList()) {
                writer.write("# " + line + "\n");
            }
            String before = "";
            for (String line : lines.stream().sorted().distinct().toList()) {
                int shared = Math.min(sharedLetters(before, line), (line + "\t").indexOf('\t'));
                writer.write(shared + line.substring(shared) + "\n");
                before = line;
            }
        }
    }

    /** How many characters two texts start with alike. */
    static int sharedLetters(String one, String other) {
        int differs = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differs < 0 ? one.length() : differs;
    }

    private static String whole(String before, String line) {
        int digits = 0;
        while (digits < line.length() && Character.isDigit(line.charAt(digits))) {
            digits++;
        }
        return digits == 0
                ? line
                : before.substring(0, Integer.parseInt(line, 0, digits, 10)).concat(line.substring(digits));
    }

    private static void close(BufferedReader reader) {
        try {
            reader.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
