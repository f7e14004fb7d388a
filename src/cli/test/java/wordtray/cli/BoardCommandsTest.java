package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.cli.terminal.OutputException;

class BoardCommandsTest {
    @TempDir
    Path folder;

    @Test
    void solvePrintsEachFormat() {
        assertThat(withWords("", "solve", "QE/EN").out())
                .isEqualTo("Word   Points\nqueen       2\n\n1 word worth 2 points\n");
        assertThat(withWords("", "solve", "QE", "EN", "--format", "CSV").out()).isEqualTo("word,points\nqueen,2\n");
        assertThat(withWords(
                                "",
                                "solve",
                                "--file",
                                Run.file(folder, "b.txt", "1 4\r\nQu E E N\r\n"),
                                "--format",
                                "json")
                        .out())
                .isEqualTo("""
                        {"board":"QEEN/","count":1,"points":2,\
                        "words":[{"word":"queen","points":2,"path":[[0,0],[0,1],[0,2],[0,3]],"tier":"everyday"}],\
                        "rules":"house","min_length":3}
                        """);
    }

    @Test
    void theFamilyFilterHidesBundledWordsOnly() {
        assertThat(Run.of(folder, "", "solve", "SH/IT").out()).contains("this").doesNotContain("shit");
        assertThat(Run.of(folder, "", "solve", "SH/IT", "--unfiltered").out()).contains("shit");
        assertThat(Run.of(folder, "", "solve", "SH/IT", "--dictionary", Run.file(folder, "own.txt", "shit"))
                        .out())
                .contains("shit");
    }

    @Test
    void batchKeepsOrderAndGoesOnPastABadLine() {
        Run run = withWords("\uFEFF" + Run.BOARD + "\r\n\r\nabc\r\nqe en", "solve", "--batch");

        assertThat(run.out()).isEqualTo(Run.BOARD + "\t3\t6\nqe en\t1\t2\n");
        assertThat(run.err()).hasLineCount(1).contains("line 3", "3 dice do not make a square");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void checkGivesPointsOrTheFirstReason() {
        assertThat(withWords("", "check", Run.BOARD, "TRENCH", "an", "chance", "yath", "trench")
                        .out())
                .isEqualTo("""
                trench\t3\t
                an\t0\tLess than 3 letters
                chance\t0\tNot on board
                yath\t0\tNot in dictionary
                trench\t0\tDuplicate
                """);
    }

    @Test
    void defineGivesBaseFormsAndExitCode1IfAWordHasNoMeaning() {
        Run run = Run.of(folder, "", "define", "Mice", "zzzz");

        assertThat(run.out()).startsWith("MICE, plural of mouse\n  noun: a small furry animal");
        assertThat(run.err()).contains("ZZZZ: There is no definition");
        assertThat(run.exit()).isOne();
        assertThat(Run.of(folder, "", "define", "the").exit()).isZero();
    }

    @Test
    void aSeedDealsTheSameBoardsForEver() {
        assertThat(Run.of(folder, "", "deal", "--count", "2", "--seed", "7").out())
                .isEqualTo("HEWS/THYO/FONE/TEWV\nOAAE/EBIR/EEDF/RHHE\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "solve|give one board",
                "solve abc/de|rows differ",
                "solve abcd --rules mine|house, official or super",
                "solve abcd --dictionary none.txt|none.txt: no such file",
                "deal --dice modren|built-in dice are",
                "deal --count -1|whole number",
                "deal --daily 2027-02-30|must be a date",
                "deal --daily 2027-01-01 --seed 1|not both",
                "deal --game huge|must be classic, big or super",
                "play --code WT1-AAAAA|mistyped",
                "check abcd|WORD",
                "slove|Unmatched argument",
                "solve abcd --format xml|TABLE, CSV, JSON",
                "play --board a1|not a face"
            })
    void badInputGetsOneLineAndExitCode2(String arguments, String cause) {
        Run run = Run.of(folder, "", arguments.split(" "));

        assertThat(run.err()).hasLineCount(1).startsWith("wordtray-cli: ").contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(run.exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "play --help", "freeplay -h", "solve --help", "check --help", "deal --help"})
    void helpHasExamples(String arguments) {
        Run run = Run.of(folder, "", arguments.split(" "));

        assertThat(run.out()).contains("Usage: wordtray-cli", "Example");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"true, 0, 0", "false, 2, 1"})
    void aClosedPipeEndsQuietlyAndAFullDiskDoesNot(boolean closedPipe, int exit, int messages) {
        Writer broken = new StringWriter() {
            @Override
            public void write(String text, int from, int length) {
                throw new OutputException(new IOException("No"), closedPipe);
            }

            @Override
            public void write(String text) {
                write(text, 0, text.length());
            }
        };
        Run run = Run.of(folder, Reader.nullReader(), broken, () -> 0, "deal", "--count", "2000000000");

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err().lines()).hasSize(messages);
    }

    private Run withWords(String input, String... arguments) {
        String words = Run.file(folder, "words.txt", "queen trench ant chance");
        return Run.of(
                folder,
                input,
                Stream.concat(Stream.of(arguments), Stream.of("--dictionary", words))
                        .toArray(String[]::new));
    }
}
