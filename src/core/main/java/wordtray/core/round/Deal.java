package wordtray.core.round;

import java.util.function.Function;
import java.util.function.Supplier;
import wordtray.core.board.Board;
import wordtray.core.dice.Roll;
import wordtray.core.words.Answer;

/** A roll of the dice, and the board that it makes. */
public record Deal(Roll roll, SolvedBoard solved) {
    private static final int MAX_SHAKES = 100;

    /**
     * Shakes until a roll is rich enough in everyday words that may be shown. Some dice and word lists never get there,
     * so after 100 shakes it settles for the best.
     *
     * @param solve makes the board for a board
     */
    public static Deal of(Supplier<Roll> shake, Richness richness, Function<Board, SolvedBoard> solve) {
        Deal best = solved(shake.get(), solve);
        long most = best.everydayWords();
        for (int shakes = 1;
                shakes < MAX_SHAKES && (shakes < richness.shakes() || most < richness.everydayWords());
                shakes++) {
            Deal next = solved(shake.get(), solve);
            if (next.everydayWords() > most) {
                best = next;
                most = next.everydayWords();
            }
        }
        return best;
    }

    private static Deal solved(Roll roll, Function<Board, SolvedBoard> solve) {
        return new Deal(roll, solve.apply(roll.board()));
    }

    private long everydayWords() {
        return solved.shownAnswers().stream().filter(Answer::isEveryday).count();
    }
}
