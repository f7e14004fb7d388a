package wordtray.core.dice;

import java.util.List;
import wordtray.core.board.Board;

/**
 * How the dice fell.
 *
 * @param dice the die that lies in each cell of the board, row by row
 */
public record Roll(Board board, List<Die> dice) {

    public Roll {
        dice = List.copyOf(dice);
    }
}
