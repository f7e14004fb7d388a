package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;

/** What the window remembers from one run to the next. */
class RecordsWindowTest {
    @TempDir
    Path folder;

    @Test
    void aRoundIsContinuedNamedAndFoundAgainInLaterRuns() throws TimeoutException {
        Answer best;
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.finish();
            assertThat(player.sees("#name")).isFalse();
            player.push(new KeyCodeCombination(KeyCode.N, KeyCombination.SHORTCUT_DOWN));
            player.layOut();
            player.type(KeyCode.SHIFT);
            best = player.enterBestWord();
        }
        try (Player player = new Player(folder)) {
            player.click("#resume");
            assertThat(player.letters()).isEmpty();
            assertThat(player.entries()).containsExactly(best.text() + " +" + best.points());
            player.finish();
            player.write("Ada");
        }
        try (Player player = new Player(folder)) {
            assertThat(player.sees("#unfinished")).isFalse();
            player.click("#progress");
            assertThat(player.text(".place-1 .holder")).isEqualTo("Ada");
            player.click("#history");
            assertThat(player.text("#count")).isEqualTo("2 rounds");
            player.click("#review");
            assertThat(player.text("#score")).isEqualTo(Integer.toString(best.points()));
        }
    }

    @Test
    void aRoundThatIsLeftIsOfferedAtOnce() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench ");
            player.click("#pause");
            player.click("#later");

            assertThat(player.text("#unfinishedText")).isEqualTo("You left a round with 3 points and 3:00 to go.");
        }
    }

    @Test
    void aboutShowsTheVersionAndEachLicence() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.type(KeyCode.F1);
            player.click("#about");
            assertThat(player.text("#version")).matches("Version \\d+\\.\\d+\\.\\d+");
            assertThat(player.text("#notice")).contains("J Ross Beresford");

            player.type(KeyCode.END);
            assertThat(player.lookup("#licence").queryTextInputControl().getText())
                    .contains("Mozilla Public License");
        }
    }

    @Test
    void aStarredWordIsPractisedAndStatisticsFollow() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("quench ");
            player.finish();
            player.click("#missedTab");
            assertThat(player.lookup(".gloss").queryAllAs(Text.class)).hasSize(2);
            player.click("#star");
            player.click("#home");
            player.click("#progress");
            assertThat(player.text("#count")).isEqualTo("1 round");
            player.click("#home");
            player.click("#practice");
            assertThat(player.text(".blank")).startsWith("••••••   ");
            player.write("center ");
            assertThat(player.sees("#finale")).isTrue();
        }
    }

    @Test
    void settingsAreKept() throws TimeoutException {
        try (Player player = new Player(folder, "--seconds", "20")) {
            assertThat(player.text("#nextGame")).endsWith("0:20");
            player.click("#settings");
            player.click("Dark");
            player.open("#games");
            player.click("Custom");
            player.interact(
                    () -> player.lookup("#rules").<ChoiceBox<RuleSet>>query().setValue(RuleSet.OFFICIAL));
        }
        try (Player player = new Player(folder)) {
            assertThat(player.stage().getScene().getStylesheets().getFirst()).endsWith("dark.css");
            assertThat(player.text("#nextGame")).isEqualTo("Custom 4×4 · English · official rules");
        }
    }

    @Test
    void theGameStillPlaysWhenItCannotSave() throws IOException, TimeoutException {
        Files.writeString(folder.resolve("data"), "in the way");
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench ");
            player.finish();

            assertThat(player.text("#score")).isEqualTo("3");
            assertThat(player.text(".notice > .label")).contains("cannot save", "a file is in the way");
        }
    }
}
