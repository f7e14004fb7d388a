package wordtray.core.rivals;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.board.Board;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

class LadderTest {
    private static final List<ClockRule> TIMED =
            ClockRule.ALL.stream().filter(ClockRule::isTimed).toList();

    private static Ladder ladder(int score, int... points) {
        return new Ladder(
                score,
                IntStream.range(0, points.length)
                        .mapToObj(rival -> new Ladder.Rung(Strength.values()[rival], points[rival], points[rival] + 1))
                        .toList());
    }

    private static Scorecard card(SolvedBoard solved, int words) {
        Referee referee = new Referee(solved);
        return new Scorecard(
                solved,
                solved.shownAnswers().stream()
                        .limit(words)
                        .map(answer -> new Entry(referee.judge(answer.text()), Duration.ZERO))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"0, NONE, 10", "9, NONE, 1", "10, BEGINNER, 6", "22, CASUAL, 1", "24, KEEN, 12", "55, MASTER, 0"})
    void aRivalMustBeOutscoredAndNotOnlyMatched(int score, Level level, int shortfall) {
        Ladder ladder = ladder(score, 9, 15, 22, 35, 54);

        assertThat(ladder.level()).isEqualTo(level);
        assertThat(ladder.shortfall()).isEqualTo(shortfall);
    }

    @Test
    void aUsualRoundIsTheMeanOfSome() {
        assertThat(Ladder.meanOf(List.of(ladder(10, 8, 14, 20, 30, 50), ladder(30, 10, 16, 24, 40, 60))))
                .isEqualTo(ladder(20, 9, 15, 22, 35, 55));
    }

    @Property(seed = "1", tries = 200)
    void rungsRiseAndOweNothingToThePlayer(@ForAll("boards") Board board, @ForAll("words") List<String> words) {
        SolvedBoard solved = new SolvedBoard(board, RuleSet.HOUSE, Drawn.dictionary(words), true);
        for (ClockRule clock : TIMED) {
            Ladder none = Ladder.of(card(solved, 0), clock).orElseThrow();
            Ladder all = Ladder.of(card(solved, Integer.MAX_VALUE), clock).orElseThrow();

            assertThat(none.rungs())
                    .isEqualTo(all.rungs())
                    .map(Ladder.Rung::points)
                    .isSorted();
            assertThat(none.level()).isEqualTo(Level.NONE);
            assertThat(all.level()).isEqualTo(all.score() > 0 ? Level.MASTER : Level.NONE);
        }
    }

    @Test
    void aRivalHasOnlyTheTimeThatTheClockGivesIt() {
        Scorecard card = card(
                new SolvedBoard(
                        Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea era ears"), true),
                0);

        assertThat(Ladder.of(card, ClockRule.fixed(Duration.ofSeconds(1)))
                        .orElseThrow()
                        .rungs())
                .map(Ladder.Rung::points)
                .containsOnly(0);
        assertThat(Ladder.of(card, ClockRule.fixed(Duration.ofMinutes(30)))
                        .orElseThrow()
                        .rungs()
                        .getLast()
                        .points())
                .isEqualTo(6);
        assertThat(List.of(ClockRule.UNTIMED, ClockRule.STRIKES, ClockRule.GUESSES))
                .allMatch(clock -> Ladder.of(card, clock).isEmpty());
    }

    @Provide
    Arbitrary<Board> boards() {
        return Drawn.anyBoard();
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Drawn.anyWords();
    }
}
