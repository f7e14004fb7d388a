package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

class PlayersWindowTest {
    @Test
    void aSecondPlayerBringsAChooserAndHasAHistoryOfTheirOwn(@TempDir Path folder) throws TimeoutException {
        try (Player player = new Player(folder, "--seed", "1")) {
            assertThat(player.sees("#player1")).isFalse();
            player.open("#play");
            player.enterBestWord();
            player.finish();
            player.use(Shortcut.HOME);

            player.fire("#addPlayer");
            player.write("Kit");
            player.fire("#add");
            player.use(Shortcut.HOME);
            player.fire("#player2");
            player.use(Shortcut.HISTORY);
            assertThat(player.sees("#empty")).isTrue();

            player.use(Shortcut.HOME);
            player.fire("#player1");
            player.use(Shortcut.HISTORY);
            assertThat(player.sees("#empty")).isFalse();
        }
    }
}
