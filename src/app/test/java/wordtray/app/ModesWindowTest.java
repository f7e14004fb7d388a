package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.navigation.Shortcut;
import wordtray.core.game.ShareCode;
import wordtray.core.words.Answer;
import wordtray.lexicon.code.Codes;

/** The other ways to play, in the window. */
class ModesWindowTest {
    @TempDir
    Path folder;

    @Test
    void aChallengeIsPlayedAndItsReplyIsComparedWithTheRoundThatWasSent() throws TimeoutException {
        String challenge;
        String reply;
        try (Player player = new Player(folder.resolve("ada"), "--board", Games.BOARD)) {
            player.write("trench panel ");
            player.finish();
            player.click("#shareTab");
            player.paste("#sender", "Ada");
            challenge = player.copy("#copyCode");
            assertThat(challenge.lines())
                    .hasSize(2)
                    .first()
                    .asString()
                    .startsWith("A Wordtray challenge from Ada: 5 points");
        }
        try (Player player = new Player(folder.resolve("bo"))) {
            player.open("#together");
            player.paste("#text", challenge.lines().toList().getLast().substring(0, 30));
            assertThat(player.text("#line")).contains("cut short");

            openCode(player, challenge.toLowerCase(Locale.ROOT));
            player.type(KeyCode.SHIFT).write("trench queen hat ");
            player.finish();
            assertThat(player.text("#headline")).isEqualTo("You won");
            assertThat(standings(player)).containsExactly("1 3", "2 2");

            player.click("#shareTab");
            player.paste("#sender", "Bo");
            reply = player.copy("#copyCode");
            assertThat(reply).startsWith("A Wordtray reply from Bo.");
        }
        try (Player player = new Player(folder.resolve("ada"))) {
            player.open("#together");
            openCode(player, reply);

            assertThat(player.text("#headline")).isEqualTo("Bo won");
            assertThat(player.text("#detail")).isEqualTo("Your record against Bo: 0 won, 1 lost.");
            assertThat(standings(player)).containsExactly("2 2", "1 3");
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
            assertThat(player.copy("#copyDaily"))
                    .startsWith("Wordtray daily · English · 1 Jan 2027\n")
                    .contains("🟩", "⬜", word.points() + " point")
                    .endsWith("🔥 1-day streak")
                    .doesNotContainIgnoringCase(word.text());
            player.click("#home");
            player.click("#daily");

            assertThat(player.text("#status")).contains(String.valueOf(word.points()));
            assertThat(player.text("#streak")).startsWith("Streak 1");
        }
    }

    @Test
    void aTypedTrayIsSolved() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#games");
            player.click("#solve");
            player.paste("#text", "yatr\nphne\nxcey\nsvlq");
            player.click("#start");

            assertThat(player.lookup("#missed").queryTableView().getItems()).hasSize(158);
        }
    }

    @Test
    void theRulesOfATypedTrayFollowItsSizeUntilTheyAreChanged() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#games");
            player.click("#solve");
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

            assertThat(Codes.read(player.lookup("#code").queryTextInputControl().getText())
                            .challenge())
                    .map(ShareCode.Challenge::name)
                    .hasValue("Ada");
        }
    }

    private static void openCode(Player player, String message) {
        player.paste("#text", message);
        player.type(KeyCode.ENTER);
        player.layOut();
    }

    /** Each player's place and points, from the review's Players tab. */
    private static List<String> standings(Player player) {
        player.layOut();
        return player.lookup(".player").<VBox>queryAll().stream()
                .map(column -> ((Label) column.lookup(".medal")).getText() + " "
                        + ((Label) column.lookup(".points")).getText())
                .toList();
    }
}
