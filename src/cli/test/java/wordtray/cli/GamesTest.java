package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.round.Ticker;

class GamesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeWords() {
        Run.file(folder, "dictionary.txt", "queen trench ant tan qat");
    }

    @Test
    void playPrintsEntriesScoreAndMissedWords() {
        Run run = Run.of(folder, "Trench an\nyath trench\n1\nno\n", "play", "--board", Run.BOARD);

        assertThat(run.out()).contains("| S | V | L | QU|", "[3:00] > ", """
                Word    Points  Reason
                trench       3
                an           0  Less than 3 letters
                yath         0  Not in dictionary
                trench       0  Duplicate

                Score: 3

                Words that you missed:
                queen  ant  tan

                Missed: 3 words worth 4 points
                """);
        assertThat(run.err()).isEqualToIgnoringNewLines("Using dictionary.txt from the current folder");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"ant, 1", "1/Y/1/n, 2", "1/yawn/net/yes/1, 2", "1/a/b/c/y, 1"})
    void onlyYesPlaysAgainAndEndOfInputEndsQuietly(String lines, int rounds) {
        Run run = Run.of(folder, lines.replace('/', '\n'), "play");

        assertThat(run.out().lines().filter(line -> line.startsWith("Score: "))).hasSize(rounds);
        assertThat(run.exit()).isZero();
    }

    @Test
    @Timeout(60)
    void theDeadlineEndsTheRoundAtThePromptAndDropsAHalfTypedWord() {
        AtomicLong now = new AtomicLong();
        Semaphore asked = new Semaphore(0);
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                asked.release(toString().endsWith("(y/n) ") ? 1 : 0);
            }
        };
        Reader typist = new StringReader("yes") {
            private int reads;

            @Override
            public int read(char[] buffer, int from, int length) throws IOException {
                if (++reads != 2) {
                    return super.read(buffer, from, length);
                }
                now.set(1);
                asked.acquireUninterruptibly();
                buffer[from] = '\n';
                return 1;
            }
        };
        // Time stands still until the word is half typed, and then runs a second at every reading.
        Ticker ticker = () -> now.updateAndGet(time -> time == 0 ? 0 : time + 1_000_000_000);

        Run run = Run.of(folder, typist, out, ticker, "play", "--seconds", "5");

        assertThat(run.out()).containsOnlyOnce("Time is up!").containsOnlyOnce("Score: 0");
    }

    @Test
    void freeplayAnswersEachWordAndReadsQAsQuOnly() {
        String tray = "+---+---+\n| Q | A |\n+---+---+\n| T | N |\n+---+---+\n";
        String next = "\nEnter another word (any number to quit): ";

        assertThat(Run.of(folder, "at\nqat\nnat\nTAN ant\n\ntan\n0\nant\n", "freeplay", "--board", "QA/TN")
                        .out())
                .isEqualTo(tray + "\nEnter word (any number to quit): Word must be at least 3 letters\n"
                        + next + "\"qat\" is not found on the tray\n"
                        + next + "\"nat\" is not found in the dictionary\n"
                        + next + "\n--- Word(s) Found ---\n1       tan\n---------------------\n\n" + tray
                        + next + "\n--- Word(s) Found ---\n1       ant\n2       tan\n---------------------\n\n" + tray
                        + next + "\"tan\" has already been found\n"
                        + next + "\nProgram Terminated...\n");
    }
}
