package wordtray.core.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.Drawn;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;

class DealTest {

    private static final DiceSet DICE = DiceSet.random(2, Drawn.faces("ABCDE"));

    private final List<Integer> wordCounts = new ArrayList<>();

    /** A list of every run of three of the letters, each with a mark that {@link Drawn#dictionary} knows. */
    private Deal deal(String mark, Richness richness, long seed) {
        Dictionary dictionary = Drawn.dictionary(IntStream.range(0, 125)
                .mapToObj(n -> "" + "abcde".charAt(n / 25) + "abcde".charAt(n / 5 % 5) + "abcde".charAt(n % 5))
                .map(word -> word.startsWith("a") ? word : word + mark)
                .collect(Collectors.joining(" ")));
        SeededRandom random = new SeededRandom(seed);
        return Deal.of(() -> DICE.shake(random), richness, board -> {
            SolvedBoard solved = new SolvedBoard(board, RuleSet.HOUSE, dictionary, true);
            wordCounts.add(everyday(solved));
            return solved;
        });
    }

    private static int everyday(SolvedBoard solved) {
        return new Scorecard(solved, List.of()).everydayPossible();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void stopsAtTheFirstRollWithTwentyEverydayWords(long seed) {
        Deal deal = deal("", Richness.FAIR, seed);

        assertThat(deal.roll().board()).isEqualTo(deal.solved().board());
        assertThat(everyday(deal.solved())).isEqualTo(wordCounts.removeLast()).isGreaterThanOrEqualTo(20);
        assertThat(wordCounts).allMatch(count -> count < 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"?", "!"})
    void settlesForTheBestOfAHundredWhenMostWordsAreObscureOrFlagged(String mark) {
        Deal deal = deal(mark, Richness.FAIR, 1);

        assertThat(wordCounts).hasSize(100);
        assertThat(everyday(deal.solved())).isEqualTo(Collections.max(wordCounts));
    }

    @Test
    void anyRollIsTheFirstHoweverPoor() {
        assertThat(everyday(deal("?", Richness.ANY, 1).solved())).isLessThan(20);
        assertThat(wordCounts).hasSize(1);
    }

    @Test
    void aRichRollIsTheBestOfTwenty() {
        Deal deal = deal("", Richness.RICH, 1);

        assertThat(wordCounts).hasSize(20);
        assertThat(everyday(deal.solved())).isEqualTo(Collections.max(wordCounts));
    }
}
