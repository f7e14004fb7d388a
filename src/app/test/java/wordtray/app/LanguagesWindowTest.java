package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

class LanguagesWindowTest {
    @TempDir
    Path folder;

    @Test
    void aRoundOutlastsAChangeOfLanguage() throws TimeoutException {
        try (Player player = new Player(folder, Locale.GERMANY, "--interface", "en", "--board", "STR/SSA/EXX")) {
            player.write("straße ");
            assertThat(player.text("#progress")).matches("1 of \\d+ everyday words");
        }
        try (Player player = new Player(folder, Locale.GERMANY, "--interface", "en", "--language", "fr")) {
            assertThat(player.text("#nextGame")).isEqualTo("Classic 4×4 · French");
            player.click("#resume");
            assertThat(player.entries()).containsExactly("strasse +4");
        }
        try (Player player = new Player(folder)) {
            assertThat(player.text("#nextGame")).isEqualTo("Classic 4×4 · German");
            player.click("#settings");
            player.click("#language");
            player.write("neder");
            player.type(KeyCode.DOWN, KeyCode.ENTER);
            player.click("#home");
            assertThat(player.text("#nextGame")).isEqualTo("Classic 4×4 · Dutch");
        }
    }

    @Test
    void aWordIsAddedFromAReviewAndTakenOffInSettings() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("tanec ");
            player.finish();
            player.click("#entriesTab");
            player.click("#add");
        }
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("tanec ");
            assertThat(player.entries()).containsExactly("tanec +2");
            player.finish();
            player.use(Shortcut.SETTINGS);
            player.interact(player.lookup("#added .button").queryButton()::fire);
        }
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("tanec ");
            assertThat(player.entries()).containsExactly("tanec Not in dictionary");
        }
    }

    @Test
    void aPastedListIsPlayedAndOffersNoCode() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.SETTINGS);
            player.fire("#importWords");
            player.paste("#text", "1. cat\n2. dog");
            assertThat(player.text("#count")).isEqualTo("2 words");

            player.click("#use");
            assertThat(player.text("#nextGame")).endsWith("My list");

            player.click("#play");
            player.finish();
            assertThat(player.sees("#again")).isTrue();
            assertThat(player.sees("#shareTab")).isFalse();
        }
    }
}
