package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.css.PseudoClass;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

/** The screens, worked without a pointer. */
class KeyboardWindowTest {
    @TempDir
    Path folder;

    @Test
    void arrowsChooseAGameAndEnterPlaysIt() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.GAMES);
            player.interact(player.lookup("#gallery .toggle-button").query()::requestFocus);
            player.type(KeyCode.RIGHT);
            player.use(Shortcut.GAMES);
            assertThat(player.lookup("#start").query().getPseudoClassStates())
                    .contains(PseudoClass.getPseudoClass("focus-visible"));

            player.type(KeyCode.ENTER);
            assertThat(player.text("#kind")).isEqualTo("Big");
        }
    }

    @Test
    void arrowsCrossTheCalendarIntoTheMonthBefore() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.DAILY);
            player.interact(player.lookup(".day").query()::requestFocus);
            player.type(KeyCode.UP, KeyCode.LEFT);

            assertThat(player.text("#status")).startsWith("24 Dec 2026");
        }
    }

    @Test
    void theFilterIsReachedFromAnyTabAndTheFooterCountsWhatItKeeps() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.finish();
            player.click("#familiesTab");
            player.use(Shortcut.FILTER);
            player.write("quench");

            assertThat(player.text("#total")).isEqualTo("1 missed word, worth 3 points");
        }
    }
}
