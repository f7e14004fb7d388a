package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;
import wordtray.core.coach.Habit;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.ProgressPoint;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.LessonPuzzle;
import wordtray.core.mode.NothingDueException;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Round;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.BoardReader;

class PracticeTest extends ServicesFixture {
    private void star(String words) {
        Stream.of(words.split(" ")).forEach(word -> services.words().setStarred("en", word, true));
    }

    @Test
    void aHandfulOfStarredWordsIsAskedForByMeaningAndClearsTheDay() {
        star("tea note stone rain salt seat tone");
        Round dealt = services.rounds().deal(new Practice());
        assertThat(services.dealing().dueForPractice()).isEqualTo(5);
        assertThat(dealt.puzzle().blanks())
                .hasSize(5)
                .allMatch(blank -> !blank.target().clue().isEmpty()
                        && !blank.target().clue().contains(blank.word()));

        play(dealt, dealt.game().targets().words().toArray(String[]::new)).finish();

        assertThat(services.dealing().dueForPractice()).isZero();
        assertThat(dueAfter(Duration.ofDays(1)))
                .hasSize(2)
                .doesNotContainAnyElementsOf(dealt.game().targets().words());
    }

    @Test
    void aFoundWordWaitsLongerThanAMissedOneAndTheRoundDoesNotRank() {
        star("ant panel");
        play(services.rounds().deal(new Practice()), "ant").finish();

        assertThat(services.scores().tables()).isEmpty();
        assertThat(dueAfter(Duration.ZERO)).isEmpty();
        assertThat(dueAfter(Duration.ofDays(1))).containsExactly("panel");
        assertThat(dueAfter(Duration.ofDays(2))).containsExactly("panel", "ant");
    }

    @Test
    void withNoWordDuePracticeIsALessonFromTheLatestRounds() {
        assertThatThrownBy(() -> services.rounds().deal(new Practice())).isInstanceOf(NothingDueException.class);
        Board board = new BoardReader(Folding.PLAIN).read("TAXX/EKXX/SNXX/XXXX");
        play(services.rounds().deal(new Chosen(board)), "take", "eat", "ate", "tea", "sea")
                .finish();
        play(
                        services.rounds().deal(new Chosen(new BoardReader(Folding.PLAIN).read("RAXX/NTSX/XXXX/XXXX"))),
                        "rat",
                        "art",
                        "ant")
                .finish();

        Round dealt = services.rounds().deal(new Practice());

        assertThat(dealt.mode()).isEqualTo(new LessonPuzzle(Habit.ENDINGS, TODAY));
        assertThat(dealt.puzzle().blanks())
                .hasSizeBetween(3, 15)
                .allMatch(blank -> blank.target().clue().endsWith("…"));
    }

    @Test
    void statisticsFollowOneKindOfGame() {
        finish(game(CLASSIC.withRules(RuleSet.OFFICIAL)), "trench");
        finish("ant");
        finish("ant", "panel");

        GameKind classic = services.statistics().kinds().getFirst();

        assertThat(services.statistics().progress(classic))
                .containsExactly(new ProgressPoint(1, 1, 50), new ProgressPoint(2, 3, 100));
        assertThat(services.statistics().habits(classic).missedWords()).containsExactly(new Habits.Count("panel", 1));
    }

    private List<String> dueAfter(Duration time) {
        now = now.plus(time);
        return services.practice().due(ENGLISH);
    }
}
