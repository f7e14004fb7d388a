package wordtray.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.board.Cell;
import wordtray.core.coach.NearMiss.Step;
import wordtray.core.round.Puzzle;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

class CoachTest {
    private static final String BOARD = "RENT/TSAP/XXXX/RANK";

    @ParameterizedTest
    @CsvSource({
        "ren, rent, ENDING",
        "ant, pant, BEGINNING",
        "pant, ant, INSIDE",
        "pan, nap, REVERSAL",
        "ant, tan, ANAGRAM",
        "pan, tan, ONE_DIE"
    })
    void saysHowAWordWasOneStepAway(String found, String missed, Step step) {
        assertThat(NearMiss.of(card(found + " " + missed, found)))
                .extracting(NearMiss::step, NearMiss::found)
                .containsExactly(tuple(step, found));
    }

    @Test
    void oneLetterOnOtherDiceIsNoNearMiss() {
        assertThat(NearMiss.of(card("pan ran", "pan"))).isEmpty();
    }

    @Test
    void theThreeCostliestLessonsComeFirstAndCountEachWordOnce() {
        Scorecard card = card("tap taps pan pans pane panes pant nap span rest rests ant", "tap", "pane", "pan");

        assertThat(Lesson.from(NearMiss.of(card)))
                .extracting(
                        Lesson::step,
                        Lesson::addsS,
                        Lesson::points,
                        lesson -> lesson.example().missed().text())
                .containsExactly(
                        tuple(Step.ENDING, true, 3, "panes"),
                        tuple(Step.REVERSAL, false, 1, "nap"),
                        tuple(Step.ENDING, false, 1, "pant"));
    }

    @Test
    void countsByLengthAndByDie() {
        Scorecard card = card("pan pane panes ant", "pan");

        assertThat(Breakdown.byLength(List.of(card)))
                .containsExactly(
                        new Breakdown.Length(3, 1, 2), new Breakdown.Length(4, 0, 1), new Breakdown.Length(5, 0, 1));
        assertThat(Breakdown.missedByDie(card))
                .containsEntry(new Cell(1, 3), 3)
                .containsEntry(new Cell(1, 2), 4)
                .doesNotContainKey(new Cell(0, 0));
    }

    @Test
    void habitsAddUpOverRounds() {
        Habits habits = Habits.of(Stream.of(card("pan pans panes rank?", "pan"), card("pan pans panes", "panes", "pan"))
                .map(card -> new Habits.Played(card, Duration.ofMinutes(1)))
                .toList());

        assertThat(habits.bestWords()).containsExactly(new Habits.Count("panes", 2), new Habits.Count("pan", 1));
        assertThat(habits.missedWords()).containsExactly(new Habits.Count("pans", 2), new Habits.Count("panes", 1));
        assertThat(habits.missedEndings()).containsExactly(new Habits.Count("s", 2), new Habits.Count("es", 1));
        assertThat(habits.pace()).startsWith(1.5, 0.0);
        assertThat(Habits.movingAverage(List.of(2.0, 4.0, 9.0), 2)).containsExactly(2.0, 3.0, 6.5);
    }

    @Test
    void gapsGrowWithEachFindAndAMissStartsAgain() {
        assertThat(IntStream.range(0, 8).mapToObj(Schedule::gap)).isSorted().doesNotHaveDuplicates();
        assertThat(Schedule.gap(Schedule.streakAfter(0, true))).isEqualTo(Duration.ofDays(1));
        assertThat(Schedule.gap(Schedule.streakAfter(5, false))).isEqualTo(Duration.ofMinutes(10));
    }

    private static Scorecard card(String words, String... found) {
        RoundRunner round = new RoundRunner(
                new Puzzle(Drawn.board(BOARD), RuleSet.HOUSE, Drawn.dictionary(words), true),
                ClockRule.THREE_MINUTES,
                () -> 0);
        round.resume();
        Stream.of(found).forEach(round::enter);
        return round.scorecard();
    }
}
