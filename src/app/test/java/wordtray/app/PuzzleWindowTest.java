package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.coach.Family;
import wordtray.core.craft.Target;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Language;

class PuzzleWindowTest {
    @TempDir
    Path folder;

    private static List<String> picturesOf(int number) {
        return Language.english().trail().board(number).targets().stream()
                .map(Target::word)
                .toList();
    }

    @Test
    void aPuzzleOfPicturesIsFinishedAndOpensTheNext() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#trail");
            assertThat(player.lookup("#stop2").queryButton().isDisabled()).isTrue();
            player.fire("#stop1");
            player.write("zzz " + String.join(" ", picturesOf(1)) + " ");
            player.click("#nextPicture");

            assertThat(player.lookup(".picture-card").queryAll()).hasSameSizeAs(picturesOf(2));
            player.click("#map");
            assertThat(player.text("#earned")).startsWith("3 of ");
        }
    }

    @Test
    void hintsLeadThroughEveryWordToAResultThatNamesNone() throws TimeoutException {
        try (Player player = new Player(folder)) {
            player.open("#trail");
            player.click("#next");
            List<String> words = new ArrayList<>();
            while (words.size() < 20 && !player.sees("#finale")) {
                player.fire("#ask");
                assertThat(player.text("#letters")).matches("\\p{L}•+");
                player.fire("#ask");
                player.fire("#ask");
                words.add(player.text("#letters"));
                player.paste("#field", words.getLast() + " ");
            }

            assertThat(player.copy("#copy"))
                    .contains("⭐⭐⭐ " + words.size() + " words", 3 * words.size() + " hints")
                    .doesNotContainPattern("\\b(" + String.join("|", words) + ")\\b");
        }
    }

    @Test
    void aTimedRoundShowsTheNextMarkAndItsReviewGroupsFamilies() throws TimeoutException {
        try (Player player = new Player(folder, "--board", "TAXX/EKXX/SNXX/XXXX")) {
            player.write("take ");
            player.layOut();
            assertThat(player.text("#mark .quiet")).contains("to pass Beginner");
            player.finish();

            Family first = player.lookup("#families")
                    .<Family>queryListView()
                    .getItems()
                    .getFirst();
            assertThat(first.missed()).map(Answer::text).contains("takes", "taken");
        }
    }
}
