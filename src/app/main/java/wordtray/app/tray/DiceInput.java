package wordtray.app.tray;

import wordtray.core.board.Cell;

/** What a pointer or a finger does to the dice. */
public interface DiceInput {

    void press(Cell cell);

    /** The pointer, still down, has entered a die. */
    void dragTo(Cell cell);

    void release();

    void cancel();
}
