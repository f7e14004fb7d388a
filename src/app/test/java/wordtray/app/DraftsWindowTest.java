package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;

class DraftsWindowTest {
    @TempDir
    Path folder;

    @Test
    void whatWasTypedWaitsOnEveryScreenEvenAfterARestart() throws TimeoutException {
        try (Player player = new Player(folder)) {
            visitEachField(player, (field, text) -> player.paste(field, text));
            visitEachField(
                    player, (field, text) -> assertThat(player.typed(field)).isEqualTo(text));
        }
        try (Player player = new Player(folder)) {
            visitEachField(
                    player, (field, text) -> assertThat(player.typed(field)).isEqualTo(text));
        }
    }

    @Test
    void aLobbyWithANameInItWaits() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#together");
            player.click("#paper");
            player.paste(".guest .text-field", "Gran");
            player.click("#home");
            player.click("#resume");

            assertThat(player.typed(".guest .text-field")).isEqualTo("Gran");
        }
    }

    private static void visitEachField(Player player, BiConsumer<String, String> visit) {
        player.open("#sets");
        visit.accept("#name", "Week 3");
        visit.accept("#text", "river\nisland");
        player.click("#printFresh");
        visit.accept("#title", "Rainy day");
        player.open("#together");
        visit.accept("#text", "WT1-Y65C2");
        player.use(Shortcut.GAMES);
        player.fire("#solve");
        visit.accept("#text", "yatr phne");
        player.use(Shortcut.SETTINGS);
        player.fire("#importWords");
        visit.accept("#name", "Pets");
        visit.accept("#text", "cat\ndog");
    }
}
