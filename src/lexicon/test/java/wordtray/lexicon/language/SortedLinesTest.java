package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class SortedLinesTest {
    @Provide
    Arbitrary<String> words() {
        return Arbitraries.strings().withChars("abяİ").ofMinLength(1).ofMaxLength(14);
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return words().flatMap(word -> Arbitraries.of(word, word + "\t1", word + "\t3!"))
                .list();
    }

    @Property(seed = "1", tries = 50)
    void linesComeBackSorted(@ForAll("lines") List<String> lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SortedLines.write("A notice\nof two lines", lines, out);

        assertThat(read(out)).containsExactlyElementsOf(new TreeSet<>(lines));
    }

    @Example
    void aPlainListNeedsNoNumbers() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream xz = new XZOutputStream(out, new LZMA2Options(0))) {
            xz.write("cat\r\n3s\r\n\r\ndog\r\n".getBytes(UTF_8));
        }

        assertThat(read(out)).containsExactly("cat", "cats", "dog");
    }

    @Property(seed = "1")
    void aReadingComesBackFromBesideAnyWord(
            @ForAll("words") String word, @ForAll("words") String base, @ForAll boolean noun) {
        Reading reading = new Reading("noun", (noun ? "Ü" : "ü") + base);

        assertThat(Reading.decode("ü" + word, reading.encode("ü" + word))).isEqualTo(reading);
    }

    private static List<String> read(ByteArrayOutputStream file) throws IOException {
        try (Stream<String> lines = SortedLines.read(new ByteArrayInputStream(file.toByteArray()))) {
            return lines.toList();
        }
    }
}
