package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.controls.Switch;
import wordtray.app.effects.Sound;
import wordtray.app.effects.Speaker;
import wordtray.app.navigation.Shortcut;

/** Sounds, flourishes and announcements, and tracing with the keys. */
class EffectsWindowTest {
    @TempDir
    Path folder;

    @Test
    void aTraceRisesAndEachVerdictHasItsOwnSoundAndIsAnnounced() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.dragThrough("10 01 12 02");
            assertThat(player.heard())
                    .extracting(Speaker.Cue::pitch)
                    .hasSize(4)
                    .isSorted()
                    .doesNotHaveDuplicates();

            player.release(MouseButton.PRIMARY);
            assertThat(player.announced()).isEqualTo("pant: +1");
            player.write("pant zzz trench ");
            assertThat(player.heard())
                    .extracting(Speaker.Cue::sound)
                    .filteredOn(sound -> sound != Sound.TICK)
                    .containsExactly(Sound.ACCEPTED, Sound.DUPLICATE, Sound.REJECTED, Sound.LONG_WORD);
        }
    }

    @Test
    void theLastSecondsAreHeardAndAnnounced() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD, "--seconds", "12")) {
            player.pass(3);
            assertThat(player.announced()).isEqualTo("10 seconds left");
            assertThat(player.heard()).extracting(Speaker.Cue::sound).containsExactly(Sound.SECOND, Sound.SECOND);

            player.passTimeUntil("#again");
            assertThat(player.heard()).extracting(Speaker.Cue::sound).endsWith(Sound.TIME_UP);
        }
    }

    @Test
    void aHighScoreIsCelebratedUnlessMotionIsReducedAndSoundIsOff() throws TimeoutException {
        try (Player player = new Player(folder)) {
            List<Node> thrown = new CopyOnWriteArrayList<>();
            ObservableList<Node> layer = player.lookup("#effects").queryParent().getChildrenUnmodifiable();
            player.interact(() -> layer.addListener((ListChangeListener<Node>) change -> {
                while (change.next()) {
                    thrown.addAll(change.getAddedSubList());
                }
            }));
            makeHighScore(player);
            assertThat(player.heard())
                    .extracting(Speaker.Cue::sound)
                    .startsWith(Sound.RATTLE)
                    .endsWith(Sound.HIGH_SCORE);
            assertThat(thrown).isNotEmpty();

            player.use(Shortcut.SETTINGS);
            player.interact(player.lookup("#reducedMotion").<Switch>query()::fire);
            player.use(Shortcut.MUTE);
            thrown.clear();
            makeHighScore(player);
            assertThat(player.sees("#name")).isTrue();
            assertThat(player.heard()).isEmpty();
            assertThat(thrown).isEmpty();
        }
    }

    @Test
    void arrowsAndSpaceTraceAcrossTheScreenHoweverTheTrayIsTurned() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.type(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.SPACE, KeyCode.DOWN, KeyCode.SPACE, KeyCode.BACK_SPACE);
            player.type(KeyCode.RIGHT, KeyCode.SPACE);
            assertThat(Player.spoken((Node) player.tray().queryAccessibleAttribute(AccessibleAttribute.FOCUS_ITEM)))
                    .isEqualTo("N, row 2, column 3, step 2 of the word");

            player.interact(() -> player.tray().turnTo(1, false));
            player.layOut();
            player.type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.SPACE, KeyCode.ENTER);
            assertThat(player.entries()).containsExactly("ant +1");
        }
    }

    private static void makeHighScore(Player player) throws TimeoutException {
        player.use(Shortcut.NEW_ROUND);
        player.type(KeyCode.SHIFT);
        player.enterBestWord();
        player.finish();
    }
}
