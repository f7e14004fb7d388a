package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.effects.Sound;
import wordtray.app.effects.Speaker;
import wordtray.core.words.Answer;

/** How a round ends, and what the window makes of it. */
class ResultWindowTest {
    @TempDir
    Path folder;

    @Test
    void finishAsksOnceWhileMoreThanThirtySecondsAreLeftAndTheRoundGoesOn() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD, "--seconds", "31")) {
            player.click("#finish");
            assertThat(player.sees("#finishQuestion")).isTrue();

            player.write("trench ");
            assertThat(player.entries()).containsExactly("trench +3");
            assertThat(player.sees("#finishQuestion")).isFalse();

            player.pass(1);
            player.click("#finish");
            assertThat(player.text("#score")).isEqualTo("3");
        }
    }

    @Test
    void theReviewGivesALevelAndOpensOnTheEverydayWords() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench quench queen panel center percent parent tyre chant enter ");
            player.finish();

            assertThat(player.text("#headline")).isEqualTo("You played like Casual");
            assertThat(player.text("#detail")).matches("\\d+ more points? would have beaten Keen.");
            assertThat(player.lookup("#missed").<Answer>queryTableView().getItems())
                    .isNotEmpty()
                    .allMatch(Answer::isEveryday);
        }
    }

    @Test
    void aRoundThatIsLostToARivalLeadsWithTheWinnerAndCelebratesNothing() throws TimeoutException {
        try (Player player = new Player(folder, "--seed", "1")) {
            player.open("#together");
            player.click("#rivals");
            player.fire("Master");
            player.click("#start");
            player.type(KeyCode.SHIFT);
            player.enterBestWord();
            player.finish();
            player.click("#skip");

            assertThat(player.text("#headline")).isEqualTo("Master won");
            assertThat(player.sees("#score")).isFalse();
            assertThat(player.heard()).extracting(Speaker.Cue::sound).doesNotContain(Sound.HIGH_SCORE);

            player.open("#together");
            player.click("#rivals");
            assertThat(Player.spoken(player.lookup("Master")
                            .match(ToggleButton.class::isInstance)
                            .query()))
                    .endsWith("0 won, 1 lost");
        }
    }

    @Test
    void aClearedBoardIsCelebratedAndMayBePlayedOn() throws TimeoutException {
        try (Player player = new Player(folder, "--board", "CA/TS")) {
            player.write("sac scat act acts cast cat cats sat ");
            assertThat(player.text("#finishQuestion")).startsWith("Board cleared!");

            player.click("#goOn");
            player.write("tas ");
            assertThat(player.entries()).endsWith("tas +1");
        }
    }

    @Test
    void theDailysWordsStaySealedThroughItsPuzzleWhichLeavesItsScoreAlone() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#daily");
            player.click("#start");
            player.finish();
            assertThat(player.lookup("#missed").queryTableView().getItems()).isEmpty();

            player.click("#keepLooking");
            player.write("plane ");
            assertThat(player.text("#found")).isEqualTo("1");

            player.open("#daily");
            assertThat(player.text("#status")).startsWith("Today: 1 of ");
            player.click("#review");
            player.click("#reveal");
            assertThat(player.lookup("#missed").queryTableView().getItems()).isNotEmpty();
        }
        try (Player player = new Player(folder)) {
            player.open("#daily");
            player.click("#review");

            assertThat(player.sees("#reveal")).isFalse();
        }
    }
}
