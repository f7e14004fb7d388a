package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --player}, {@code backup} and {@code restore}. */
class PlayersTest {
    @TempDir
    Path folder;

    private Run play(String word, String... more) {
        return Run.of(
                folder,
                word + "\n",
                Stream.concat(Stream.of("play", "--board", Run.BOARD), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void aNewNameIsAddedAndPlaysOnUntilAnotherIsGiven() {
        Run first = play("trench", "--player", "Ada");
        play("panel", "--player", "Bo");
        play("hat");
        Run again = play("pan", "--player", "ADA");

        assertThat(first.out() + first.err()).contains("Ada");
        assertThat(again.err()).isEmpty();
        assertThat(Run.of(folder, "", "history", "--format", "csv").out()).hasLineCount(5);
        assertThat(Run.of(folder, "", "history", "--player", "bo", "--format", "json")
                        .out())
                .contains("\"player\":\"Bo\"", "panel", "hat")
                .doesNotContain("trench", "Ada");
    }

    @Test
    void theHistoryOfAStrangerIsRefused() {
        Run run = Run.of(folder, "", "history", "--player", "Zed");

        assertThat(run.exit()).isNotZero();
        assertThat(run.err()).contains("Zed");
    }

    @Test
    void aBackupCarriesTheHistoryToAnotherFolder(@TempDir Path other) {
        play("trench", "--player", "Ada");
        play("panel", "--player", "Bo");
        String file = folder.resolve("all.zip").toString();

        assertThat(Run.of(folder, "", "backup", file).exit()).isZero();
        assertThat(Run.of(other, "", "restore", file).exit()).isZero();

        assertThat(Run.of(other, "", "history", "--format", "json").out())
                .isEqualTo(Run.of(folder, "", "history", "--format", "json").out());
    }
}
