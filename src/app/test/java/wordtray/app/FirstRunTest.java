package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

class FirstRunTest {
    @TempDir
    Path folder;

    @Test
    void theNewcomerTriesAWordWithNoClockAndIsWelcomedOnlyOnce() throws TimeoutException {
        try (Player player = Player.newcomer(folder)) {
            assertThat(player.text("#advice")).endsWith("WORD.");
            assertThat(player.sees("#clock")).isFalse();

            player.write("xyz ");
            assertThat(player.text("#verdict")).endsWith("Not on board");
            assertThat(player.text("#advice")).startsWith("Try TRAY");

            player.dragWord("20 11 21 22");
            player.click("#play");
            assertThat(player.text("#clock")).isEqualTo("3:00");
        }
        try (Player player = Player.newcomer(folder)) {
            assertThat(player.sees("#nextGame")).isTrue();
        }
    }

    @Test
    void escapeSkipsItAndHelpShowsItAgain() throws TimeoutException {
        try (Player player = Player.newcomer(folder)) {
            player.type(KeyCode.ESCAPE);
            player.click("#help");
            player.click("#demonstration");

            assertThat(player.letters()).isEqualTo("WOSERDTAY");
        }
    }

    @Test
    void aChosenBoardBypassesItAndHelpHasThatRoundsScoring() throws TimeoutException {
        try (Player player = Player.newcomer(folder, "--board", Games.BOARD, "--rules", "official")) {
            player.write("trench ");
            player.use(Shortcut.HELP);
            assertThat(player.text("#game")).contains("official");

            player.click("#home");
            assertThat(player.entries()).containsExactly("trench +3");
            assertThat(player.sees("#paused")).isTrue();
        }
    }
}
