package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;
import wordtray.app.navigation.Shortcut;

class PartyWindowTest {
    @TempDir
    Path folder;

    private static List<String> race(Player player) {
        player.layOut();
        return player.lookup(".lane").<HBox>queryAll().stream()
                .map(lane ->
                        ((Label) lane.lookup(".runner")).getText() + " " + ((Label) lane.lookup(".total")).getText())
                .sorted()
                .toList();
    }

    private static void openLobby(Player player, String button) {
        player.open("#together");
        player.click(button);
    }

    @Test
    void pencilsAndTheKeyboardPlayAMatchThatOutlastsTheWindow() throws TimeoutException {
        int points;
        try (Player player = new Player(folder, "--seed", "1")) {
            openLobby(player, "#paper");
            assertThat(player.sees("#qr")).isFalse();
            player.fire(".remove");
            player.paste(".guest .text-field", "Gran");
            player.choose("#add", "keyboard");
            player.write("Dad");
            player.click("#shake");

            WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> {
                player.ticker().jump(Duration.ofMillis(200));
                return !player.text("#clock").equals("3:00");
            });
            points = player.enterBestWord().points();
            String first = player.letters().substring(0, 3);
            player.finish();
            player.paste(".sheet-card .text-area", first);
            player.click("#score");
            player.click("#skip");
            assertThat(player.text("#headline")).isEqualTo("Dad won round 1 of 3");
            assertThat(race(player)).containsExactly("Dad " + points, "Gran 0");
            player.choose("#disputed", "Gran");
            assertThat(race(player)).containsExactly("Dad " + points, "Gran 1");
            player.click("#allWords");
            assertThat(player.text("#headline")).isEqualTo("Dad won round 1 of 3");
        }
        try (Player player = new Player(folder)) {
            player.click("#resume");
            assertThat(race(player)).containsExactly("Dad " + points, "Gran 1");
            player.click("#next");
            assertThat(player.text("#kind")).isEqualTo("Round 2 of 3");
        }
    }

    @Test
    void thePortIsOpenFromTheLobbyUntilThePartyEnds() throws TimeoutException, IOException {
        try (Player player = new Player(folder, "--port", "0")) {
            openLobby(player, "#party");
            int port =
                    URI.create(player.lookup("#qr").query().getAccessibleText()).getPort();
            new Socket("127.0.0.1", port).close();
            assertThat(player.text("#site")).contains("127.0.0.1:" + port);

            player.click("#end");

            WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> {
                try (Socket _ = new Socket("127.0.0.1", port)) {
                    return false;
                } catch (ConnectException _) {
                    return true;
                }
            });
            assertThat(player.sees("#unfinishedText")).isFalse();
        }
    }

    @Test
    void aPortInUseOffersAnother() throws TimeoutException, IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"));
                Player player = new Player(folder, "--port", Integer.toString(taken.getLocalPort()))) {
            openLobby(player, "#party");
            assertThat(player.text("#explanation")).contains("is in use");

            player.click("#otherPort");

            assertThat(player.sees("#qr")).isTrue();
        }
    }

    @Test
    void noNetworkSaysSo() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.unplug();
            openLobby(player, "#party");

            assertThat(player.text("#explanation")).contains("not on a network");
        }
    }

    @Test
    void aSeatKeepsItsOwnShortestWordThroughUndoingItsRemovalAndTheParty() throws TimeoutException {
        try (Player player = new Player(folder)) {
            openLobby(player, "#paper");
            player.paste(".guest .text-field", "Gran");
            player.interact(() -> shortestWord(player).setValue(5));
            player.use(Shortcut.HOME);
            player.click("#resume");
            assertThat(shortestWord(player).getValue()).isEqualTo(5);

            player.fire(".remove");
            assertThat(player.text("#count")).isEqualTo("1 player");
            player.click("#undo");
            player.click("#end");
            player.use(Shortcut.UNDO);

            assertThat(player.typed(".guest .text-field")).isEqualTo("Gran");
            assertThat(shortestWord(player).getValue()).isEqualTo(5);
        }
    }

    private static ChoiceBox<Integer> shortestWord(Player player) {
        return player.lookup(".guest .choice-box").query();
    }
}
