package wordtray.core.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.board.Board;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;

class ScorecardTest {

    private static Scorecard play(SolvedBoard solved, List<String> words) {
        RoundRunner round = new RoundRunner(solved, ClockRule.THREE_MINUTES, () -> 0);
        round.resume();
        words.forEach(round::enter);
        return round.scorecard();
    }

    private static Scorecard play(boolean familyFilter, String... words) {
        Dictionary dictionary = Drawn.dictionary("darn! rand? and ran drain nadir?");
        return play(new SolvedBoard(Drawn.board("DAI/NR#"), RuleSet.HOUSE, dictionary, familyFilter), List.of(words));
    }

    @Property(seed = "1")
    void foundAndMissedMakeUpThePossible(@ForAll("boards") Board board, @ForAll("words") List<String> words) {
        SolvedBoard solved = new SolvedBoard(board, RuleSet.HOUSE, Drawn.dictionary(words), true);
        Scorecard card = play(solved, words.subList(0, 60));

        assertThat(card.possible()).containsExactlyInAnyOrderElementsOf(solved.allAnswers());
        assertThat(card.score())
                .isEqualTo(card.entries().stream()
                        .mapToInt(entry -> entry.ruling().points())
                        .sum())
                .isEqualTo(Totals.of(solved.allAnswers()).points()
                        - Totals.of(card.missed()).points());
    }

    @Test
    void aFlaggedWordIsNeitherShownNorCounted() {
        Scorecard card = play(true, "and");

        assertThat(card.missed()).extracting(Answer::text).containsExactly("ran", "rand");
        assertThat(card.everydayPossible()).isEqualTo(2);
    }

    @Test
    void aFlaggedWordScoresAndCountsOnceEntered() {
        Scorecard card = play(true, "darn");

        assertThat(card.score()).isEqualTo(1);
        assertThat(card.everydayFound()).isEqualTo(1);
        assertThat(card.everydayPossible()).isEqualTo(3);
    }

    @Test
    void withoutTheFilterEverydayWordsAllComeFirst() {
        assertThat(play(false).missed()).extracting(Answer::text).containsExactly("and", "darn", "ran", "rand");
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
