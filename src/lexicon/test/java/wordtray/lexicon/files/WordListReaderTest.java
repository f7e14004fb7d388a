package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Problem;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.input.Remark;

class WordListReaderTest {
    private final List<Remark> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ant\ncafe\ntan\n", "\uFEFFTAN\r\nAnt  \r\ncafé\r\nant", "3\ntan\nant\ncafe\u0301\n",
                        "ant cafe\ntan ant\n", "ant, cafe; tan",
                "# mine\n\nant # a comment\ncafe\ntan", "\"ant\"\n\"cafe\"\n\"tan\"\n", "ant,12\ncafe,3.5\ntan\t7\n",
                        "ant,,\ncafe,,\n,,\ntan,,\n", "ant\rcafe\rtan\r"
            })
    void readsAFileAsPeopleSaveItWithNoComplaint(String text) throws IOException {
        assertThat(read(text)).containsExactly("ant", "cafe", "tan");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void readsUnicodeTextFromASpreadsheet(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "\uFEFFcafé\r\nant\r\n", Charset.forName(charset));

        assertThat(TextFile.read(file, 1)).isEqualTo("café\r\nant\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "ISO-8859-1"})
    void refusesOtherEncodingsRatherThanMisreadThem(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "café\nant\n", Charset.forName(charset));

        assertRefused(file, new FileProblem.NotText());
    }

    @Test
    void namesTheFileAndTheCause() throws IOException {
        assertRefused(folder.resolve("none.txt"), new FileProblem.Missing());
        assertRefused(
                Files.writeString(folder.resolve("a.rtf"), "{\\rtf1\\ansi ant\\par}"), new FileProblem.Markup("RTF"));
        assertRefused(
                Files.writeString(folder.resolve("a.html"), "<ul><li>ant</li></ul>"),
                new FileProblem.Markup("HTML or XML"));
        assertRefused(folder, new FileProblem.Folder());
        assertRefused(Files.writeString(folder.resolve("empty.txt"), "\n"), new FileProblem.Empty());
        assertRefused(Files.writeString(folder.resolve("numbers.txt"), "12\n13\n"), new ListProblem.NoWords());
        assertRefused(Files.writeString(folder.resolve("long.txt"), "a\nb\nc\nd\n"), new ListProblem.TooManyWords(3));
    }

    @Property(seed = "1", tries = 50)
    void orderCaseAndLineEndsNeverMatter(
            @ForAll @Size(min = 1, max = 20) List<@AlphaChars @StringLength(min = 1, max = 9) String> words,
            @ForAll boolean windows)
            throws IOException {
        Path file =
                Files.writeString(Files.createTempFile("words", ".txt"), String.join(windows ? "\r\n" : "\n", words));
        try {
            assertThat(new WordListReader(Folding.PLAIN, warnings::add)
                            .read(file)
                            .words()
                            .map(Word::text))
                    .containsExactlyElementsOf(new TreeSet<>(
                            words.stream().map(Folding.PLAIN::fold).toList()));
        } finally {
            Files.delete(file);
        }
    }

    private void assertRefused(Path file, Problem cause) {
        InputException refusal = Refusals.of(() -> new WordListReader(_ -> Folding.PLAIN, warnings::add, 3).read(file));
        assertThat(refusal.problem()).isEqualTo(cause);
        assertThat(refusal.location()).hasValue(new Location.File(file.toString()));
    }

    private List<String> read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), text);
        return new WordListReader(Folding.PLAIN, warnings::add)
                .read(file)
                .words()
                .map(Word::text)
                .toList();
    }
}
