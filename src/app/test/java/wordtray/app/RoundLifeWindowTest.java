package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.controls.Switch;
import wordtray.app.navigation.Shortcut;
import wordtray.core.words.Answer;

/** A round outlasts the screens that show it, and whatever becomes of the store. */
class RoundLifeWindowTest {
    @TempDir
    Path folder;

    @Test
    void aRoundThatCannotBeSavedOutlastsHelpAndHomeAndIsSavedOnceItCanBe() throws IOException, TimeoutException {
        Path obstacle = Files.writeString(folder.resolve("data"), "in the way");
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench ");
            player.pass(2);
            player.use(Shortcut.HELP);
            player.click("#home");
            assertThat(player.entries()).containsExactly("trench +3");
            assertThat(player.text("#clock")).isEqualTo("2:58");

            player.use(Shortcut.HOME);
            player.click("#resume");
            player.finish();
            Files.delete(obstacle);
        }
        try (Player player = new Player(folder)) {
            player.use(Shortcut.HISTORY);
            player.click("#review");
            assertThat(player.text("#score")).isEqualTo("3");
        }
    }

    @Test
    void theFamilyFilterCoversARoundThatBeganWithoutIt() throws TimeoutException {
        try (Player player = new Player(folder, "--board", "SH/IT", "--unfiltered")) {
            player.write("this ");
            player.use(Shortcut.SETTINGS);
            player.interact(player.lookup("#familyFilter").<Switch>query()::fire);
            player.interact(player.lookup("#familyFilter").<Switch>query()::fire);
            player.click("#home");
            player.click("#resume");
            player.finish();

            assertThat(player.lookup("#missed").<Answer>queryTableView().getItems())
                    .extracting(Answer::text)
                    .contains("hits")
                    .doesNotContain("shit");
        }
    }

    @Test
    void aBoardThatTheStoredLanguageCannotReadOpensHomeWithTheReason() throws TimeoutException {
        try (Player player = new Player(folder, Locale.GERMANY, "--interface", "en", "--board", "Äh B/C D")) {
            assertThat(player.stage().isShowing()).isTrue();
            assertThat(player.sees("#play")).isTrue();
            assertThat(player.text(".notice > .label")).contains("\"Äh\" is not a face");
        }
    }

    @Test
    void wordsFromPaperAreKeptAsTheyAreTypedAndCanBeCorrectedFromTheHistory() throws TimeoutException {
        try (Player player = new Player(folder)) {
            playOnPaper(player);

            player.paste(".sheet-card .text-area", "tea toe");
        }
        try (Player player = new Player(folder)) {
            player.use(Shortcut.HISTORY);
            player.click("#review");
            player.fire("#edit");
            assertThat(player.lookup(".sheet-card .text-area")
                            .queryTextInputControl()
                            .getText())
                    .isEqualTo("tea\ntoe");
        }
    }

    @Test
    void helpLeadsBackToTheSheetsAndToTheReview() throws TimeoutException {
        try (Player player = new Player(folder)) {
            playOnPaper(player);
            player.paste(".sheet-card .text-area", "tea toe");
            player.use(Shortcut.HELP);
            player.use(Shortcut.HELP);
            player.type(KeyCode.ESCAPE);
            player.layOut();
            assertThat(player.lookup(".sheet-card .text-area")
                            .queryTextInputControl()
                            .getText())
                    .isEqualTo("tea\ntoe");

            player.click("#score");
            player.click("#skip");
            player.click("#allWords");
            player.use(Shortcut.HELP);
            player.type(KeyCode.ESCAPE);
            player.layOut();
            assertThat(player.sees("#again")).isTrue();
        }
    }

    @Test
    void aLanguageForOneRunLeavesTheStoredDiceAlone() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.GAMES);
            player.click("Custom");
            player.interact(() -> player.lookup("#dice")
                    .<ChoiceBox<?>>query()
                    .getSelectionModel()
                    .select(1));
        }
        try (Player player = new Player(folder, "--language", "fr")) {
            player.use(Shortcut.GAMES);
            assertThat(player.text("#dice .label")).isEqualTo("Modern 4×4");
        }
        try (Player player = new Player(folder)) {
            assertThat(player.text("#nextGame")).endsWith("vintage dice");
        }
    }

    @Test
    void aDailyBoardThatIsFinishedADayLateIsNoPartOfAStreak() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.DAILY);
            player.click("#start");
            player.use(Shortcut.HOME);
            player.click("#discard");

            player.clock().advance(Duration.ofDays(1));
            player.use(Shortcut.DAILY);
            player.fire(".day");
            player.click("#start");
            player.finish();
            player.use(Shortcut.DAILY);
            assertThat(player.text("#streak")).startsWith("Streak 0");
        }
    }

    @Test
    void aDailyPageThatIsLeftOpenPastMidnightPlaysTheNewDaysBoard() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.use(Shortcut.DAILY);
            player.clock().advance(Duration.ofHours(13));
            player.click("#start");

            assertThat(player.text("#details")).startsWith("2 Jan 2027");
        }
    }

    @Test
    void slowWorkNeverReplacesAScreenThatWasOpenedSince() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.write("trench ");
            player.finish();
            player.use(Shortcut.HISTORY);
            player.threads().holdDuring(() -> player.click("#review"));
            player.use(Shortcut.SETTINGS);
            player.threads().release();
            player.layOut();

            assertThat(player.sees("#familyFilter")).isTrue();
        }
    }

    @Test
    void homeOffersEveryRoundWithWordsAndOnlyTheLatestWithout() throws TimeoutException {
        for (String word : List.of("trench ", "", "queen ", "", "")) {
            try (Player player = new Player(folder, "--board", Games.BOARD)) {
                player.write(word);
            }
        }
        try (Player player = new Player(folder)) {
            assertThat(player.lookup("#unfinishedText").queryAllAs(Label.class))
                    .extracting(label -> label.getText().replaceFirst(".*(\\d) points?.*", "$1"))
                    .containsExactly("0", "2", "3");
        }
    }

    private static void playOnPaper(Player player) {
        player.open("#together");
        player.click("#paper");
        player.click("#shake");
        player.finish();
    }
}
