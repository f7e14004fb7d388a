package wordtray.core.coach;

/** A way of leaving points on the board, which can be trained. */
public enum Habit {
    /** Another form of a word that was found, as TAKEN is of TAKE. */
    ENDINGS,
    /** A word that was found, with something in front: RETAKE. */
    BEGINNINGS,
    /** A word that was found, read backwards. */
    REVERSALS,
    /** The board's longest everyday word, where nothing as long was found. */
    LONG_WORDS
}
