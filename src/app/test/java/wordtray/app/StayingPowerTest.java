package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.app.common.Shortcut;
import wordtray.data.store.DataFolder;
import wordtray.data.store.Store;

class StayingPowerTest {
    @TempDir
    Path folder;

    /** For a long run, set {@code -Dmonkey.events=10000}, and perhaps {@code -Dmonkey.seed}. */
    @Test
    void randomInputRaisesNothingAndLosesNoRound() throws TimeoutException {
        Set<Long> stored = new HashSet<>();
        try (Player player = Player.newcomer(folder, "--seed", "1");
                Store store = new Store(
                        new DataFolder(folder.resolve("data").toString()),
                        InstantSource.fixed(Instant.EPOCH),
                        Assertions::fail)) {
            player.use(Shortcut.NEW_ROUND);
            player.use(Shortcut.FINISH);
            Monkey monkey = new Monkey(player, Long.getLong("monkey.seed", 1));
            for (int event = 1; event <= Integer.getInteger("monkey.events", 250); event++) {
                monkey.act();
                if (event % 50 == 0) {
                    player.interact(() -> store.history()
                            .all()
                            .forEach(round -> stored.add(round.round().token())));
                }
            }
            player.interact(() -> assertThat(stored)
                    .isNotEmpty()
                    .allMatch(token -> store.history().open(token, true).isPresent()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "fr-FR", "ar-EG"})
    void aRoundPlaysTheSameInAnyLocale(String tag) throws TimeoutException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try (Player player = new Player(
                folder.resolve("my games"), Locale.getDefault(), "--language", "en", "--board", "TIN/EKS/XXX")) {
            player.write("KITE inks ");
            assertThat(player.entries()).containsExactly("kite +1", "inks +1");
            assertThat(player.text("#clock")).isEqualTo("3:00");

            player.finish();
            player.use(Shortcut.HISTORY);
            player.click("#review");
            assertThat(player.text("#score")).isEqualTo("2");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
