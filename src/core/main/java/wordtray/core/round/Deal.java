package wordtray.core.round;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;

/** A roll of the dice, and the puzzle that it makes. */
public record Deal(Roll roll, Puzzle puzzle) {

    private static final int FAIR_EVERYDAY_WORDS = 20;
    private static final int MAX_SHAKES = 100;

    /**
     * Shakes until a roll has 20 everyday words that may be shown. Some dice and word lists never get there, so after
     * 100 shakes it settles for the best.
     *
     * @param solve makes the puzzle for a board
     */
    public static Deal fair(DiceSet dice, RandomGenerator random, Function<Board, Puzzle> solve) {
        Deal best = any(dice, random, solve);
        for (int shakes = 1; shakes < MAX_SHAKES && best.everydayWords() < FAIR_EVERYDAY_WORDS; shakes++) {
            Deal next = any(dice, random, solve);
            if (next.everydayWords() > best.everydayWords()) {
                best = next;
            }
        }
        return best;
    }

    private static Deal any(DiceSet dice, RandomGenerator random, Function<Board, Puzzle> solve) {
        Roll roll = dice.shake(random);
        return new Deal(roll, solve.apply(roll.board()));
    }

    private int everydayWords() {
        return new Scorecard(puzzle, List.of()).everydayPossible();
    }
}
