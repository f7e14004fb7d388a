package wordtray.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.craft.Target;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

class CoachTest {
    private static final String BOARD = "RENT/TSAP/XPXX/RANK";

    private static final Stems STEMS =
            new Stems(Map.of("taps", "tap", "pans", "pan", "panes", "pane", "rests", "rest", "span", "pan"));

    @ParameterizedTest
    @CsvSource({"pan, pans, ENDINGS", "pans, pan, ENDINGS", "pan, span, BEGINNINGS", "pan, nap, REVERSALS"})
    void aNearMissIsOfOneFamilyOrAReversal(String found, String missed, Habit habit) {
        assertThat(NearMiss.of(card(found + " pane pant " + missed, found), STEMS))
                .extracting(miss -> miss.missed().text(), NearMiss::habit, NearMiss::found)
                .containsExactly(tuple(missed, habit, found));
    }

    @Test
    void wordsThatComeFromEachOtherShareAStem() {
        Stems circle = new Stems(Map.of("lay", "lie", "lie", "lay", "lies", "lie"));

        assertThat(List.of("lay", "lie", "lies")).map(circle::of).containsOnly("lay");
    }

    @Test
    void familiesThatThePlayerHadLeadAndThenTheMostValuable() {
        Scorecard card = card("tap taps pane panes ant", "tap");

        assertThat(Family.of(card.missed(), card.found(), STEMS))
                .extracting(Family::head, Family::points)
                .containsExactly(tuple("tap", 1), tuple("pane", 3), tuple("ant", 1));
    }

    @Test
    void aLessonCountsEverydayWordsAloneAndComparesWithEarlierRounds() {
        String words = "tap taps pan pans pane panes span? nap";
        List<Scorecard> rounds = Stream.of(
                        Collections.nCopies(5, card(words, "tap", "pan", "pane", "panes")),
                        List.of(card(words, "tap", "pan", "pane")))
                .flatMap(List::stream)
                .toList();

        assertThat(Lesson.from(rounds, STEMS)).singleElement().satisfies(lesson -> {
            assertThat(lesson)
                    .extracting(Lesson::habit, Lesson::cost, Lesson::before)
                    .containsExactly(Habit.ENDINGS, 2, OptionalInt.of(4));
            assertThat(lesson.words()).hasSize(3).contains(new Target("taps", "tap + …"));
        });
    }

    @Test
    void countsByLength() {
        Scorecard card = card("pan pane panes ant", "pan");

        assertThat(Breakdown.byLength(List.of(card)))
                .containsExactly(
                        new Breakdown.Length(3, 1, 2), new Breakdown.Length(4, 0, 1), new Breakdown.Length(5, 0, 1));
    }

    @Test
    void habitsAddUpOverRounds() {
        Habits habits = Habits.of(Stream.of(card("pan pans panes rank?", "pan"), card("pan pans panes", "panes", "pan"))
                .toList());

        assertThat(habits.bestWords()).containsExactly(new Habits.Count("panes", 2), new Habits.Count("pan", 1));
        assertThat(habits.missedWords()).containsExactly(new Habits.Count("pans", 2), new Habits.Count("panes", 1));
        assertThat(Habits.movingAverage(List.of(2.0, 4.0, 9.0), 2)).containsExactly(2.0, 3.0, 6.5);
    }

    @Test
    void gapsGrowWithEachFindAndAMissStartsAgain() {
        assertThat(IntStream.range(0, 7).mapToObj(Schedule::gap)).isSorted().doesNotHaveDuplicates();
        assertThat(Schedule.gap(Schedule.streakAfter(0, true))).isEqualTo(Duration.ofDays(3));
        assertThat(Schedule.gap(Schedule.streakAfter(5, false))).isEqualTo(Duration.ofDays(1));
    }

    private static Scorecard card(String words, String... found) {
        RoundRunner round = new RoundRunner(
                new SolvedBoard(Drawn.board(BOARD), RuleSet.HOUSE, Drawn.dictionary(words), true),
                ClockRule.THREE_MINUTES,
                () -> 0);
        round.resume();
        Stream.of(found).forEach(round::enter);
        return round.scorecard();
    }
}
