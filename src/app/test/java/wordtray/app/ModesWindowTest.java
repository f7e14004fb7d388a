package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.modes.ModePage;
import wordtray.app.navigation.Shortcut;
import wordtray.core.game.RoundCode;
import wordtray.core.words.Answer;
import wordtray.lexicon.code.Codes;

/** The other ways to play, in the window. */
class ModesWindowTest {
    @TempDir
    Path folder;

    private static void open(Player player, ModePage mode) {
        player.click("#modes");
        player.click("#mode-" + mode);
    }

    @Test
    void aChallengeIsCopiedPastedAndScoredAgainstTheSender() throws TimeoutException {
        String code;
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench panel ");
            player.finish();
            player.click("#shareTab");
            code = player.lookup("#challengeCode").queryTextInputControl().getText();
        }
        try (Player player = new Player(folder)) {
            open(player, ModePage.CODE);
            player.paste("#text", code.substring(0, 30));
            assertThat(player.text("#line")).contains("cut short");

            player.paste("#text", code.toLowerCase(Locale.ROOT));
            player.type(KeyCode.ENTER);
            player.layOut();
            player.type(KeyCode.SHIFT).write("trench queen hat ");
            player.finish();

            assertThat(player.standings()).containsExactly("1 3", "2 2");
        }
    }

    @Test
    void theDailyBoardStartsAStreakAndItsResultNamesNoWord() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.click("#daily");
            player.click("#start");
            player.type(KeyCode.SHIFT);
            Answer word = player.enterBestWord();
            player.finish();
            player.click("#shareTab");
            assertThat(player.text("#dailyText")).contains("■").doesNotContainIgnoringCase(word.text());
            player.click("#home");
            player.click("#daily");

            assertThat(player.text("#status")).contains(String.valueOf(word.points()));
            assertThat(player.text("#streak")).startsWith("Streak 1");
        }
    }

    @Test
    void aTypedTrayIsSolved() throws TimeoutException {
        try (Player player = new Player(folder)) {
            open(player, ModePage.SOLVE);
            player.paste("#text", "yatr\nphne\nxcey\nsvlq");
            player.click("#start");

            assertThat(player.lookup("#missed").queryTableView().getItems()).hasSize(158);
        }
    }

    @Test
    void theRulesOfATypedTrayFollowItsSizeUntilTheyAreChanged() throws TimeoutException {
        try (Player player = new Player(folder)) {
            open(player, ModePage.SOLVE);
            player.paste("#text", "abcde fghij klmno prstu vwxyz");
            assertThat(player.text("#minLength .label")).isEqualTo("4 letters");

            player.click("Super");
            player.paste("#text", "yatr phne xcey svlq");
            player.click("#start");

            assertThat(player.text("#kind")).endsWith("super rules · 4+ letters");
        }
    }

    @Test
    void aNameForAHighScoreSignsTheChallengeToo() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.NEW_ROUND);
            player.type(KeyCode.SHIFT);
            player.enterBestWord();
            player.finish();
            player.write("Ada");
            player.click("#shareTab");

            assertThat(Codes.read(player.lookup("#challengeCode")
                                    .queryTextInputControl()
                                    .getText())
                            .challenge())
                    .map(RoundCode.Challenge::name)
                    .hasValue("Ada");
        }
    }
}
