package wordtray.core.round;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;
import wordtray.core.words.Answer;
import wordtray.core.words.Word;

/** A roll of the dice, and the puzzle that it makes. */
public record Deal(Roll roll, Puzzle puzzle) {
    private static final int MAX_SHAKES = 100;

    /**
     * Shakes until a roll is rich enough in everyday words that may be shown. Some dice and word lists never get there,
     * so after 100 shakes it settles for the best.
     *
     * @param everyday which words to count
     * @param solve makes the puzzle for a board
     */
    public static Deal of(
            DiceSet dice,
            Richness richness,
            Predicate<Word> everyday,
            RandomGenerator random,
            Function<Board, Puzzle> solve) {
        Deal best = any(dice, random, solve);
        long most = best.count(everyday);
        for (int shakes = 1;
                shakes < MAX_SHAKES && (shakes < richness.shakes() || most < richness.everydayWords());
                shakes++) {
            Deal next = any(dice, random, solve);
            if (next.count(everyday) > most) {
                best = next;
                most = next.count(everyday);
            }
        }
        return best;
    }

    private static Deal any(DiceSet dice, RandomGenerator random, Function<Board, Puzzle> solve) {
        Roll roll = dice.shake(random);
        return new Deal(roll, solve.apply(roll.board()));
    }

    private long count(Predicate<Word> everyday) {
        return puzzle.shownAnswers().stream().map(Answer::word).filter(everyday).count();
    }
}
