package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

class UndoWindowTest {
    @TempDir
    Path folder;

    @Test
    void aDiscardedRoundComesBack() throws TimeoutException {
        try (Player player = new Player(folder, "--board", "TIN/EKS/XXX")) {
            player.write("kite ");
            player.use(Shortcut.HOME);
            player.click("#discard");
            assertThat(player.sees("#resume")).isFalse();

            player.click("#undo");
            assertThat(player.sees("#undo")).isFalse();
            player.click("#resume");

            assertThat(player.entries()).containsExactly("kite +1");
        }
    }

    @Test
    void anOwnWordComesBack() throws TimeoutException {
        try (TestServices earlier = new TestServices(folder.resolve("data"))) {
            earlier.all.words().setAdded("en", "zorb", true);
        }
        try (Player player = new Player(folder)) {
            player.use(Shortcut.SETTINGS);
            player.fire("#added .button");
            assertThat(player.sees("#added .button")).isFalse();

            player.use(Shortcut.UNDO);

            assertThat(player.text("#added .button")).isEqualTo("zorb");
        }
    }
}
