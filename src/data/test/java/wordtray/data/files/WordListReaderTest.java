package wordtray.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.data.text.InputException;

class WordListReaderTest {
    private final List<String> warnings = new ArrayList<>();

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
    @CsvSource(
            delimiter = '|',
            value = {
                "5/ant/tan|says 5 words, but there are 2",
                "ant/cat's/e-mail/tan|skipped 2 entries",
                "ant,insect/tan,colour|ignored what follows",
                "Spelling week three/ant/tan|as a title",
                "word,count/ant,1/tan,2|as a title"
            })
    void saysOnceWhatItPassedOver(String lines, String warning) throws IOException {
        assertThat(read(lines.replace('/', '\n'))).containsExactly("ant", "tan");
        assertThat(warnings).singleElement().asString().contains("words.txt", warning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
    void refusesOtherEncodingsRatherThanMisreadThem(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "café\nant\n", Charset.forName(charset));

        assertRefused(file, "save it as UTF-8");
    }

    @Test
    void namesTheFileAndTheCause() throws IOException {
        assertRefused(folder.resolve("none.txt"), "no such file");
        assertRefused(folder, "a folder");
        assertRefused(Files.writeString(folder.resolve("empty.txt"), "\n"), "empty");
        assertRefused(Files.writeString(folder.resolve("numbers.txt"), "12\n13\n"), "no words");
        assertRefused(Files.writeString(folder.resolve("long.txt"), "a\nb\nc\nd\n"), "limit of 3 words");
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

    private void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> new WordListReader(Folding.PLAIN, warnings::add, 3).read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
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
