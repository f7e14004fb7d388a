package wordtray.core.mode;

/** Why a round cannot make a high score. */
public enum Unranked {
    SEEDED,
    CHOSEN,
    REPLAYED,
    PRACTICE,
    LATE_DAILY,
    OVERTIME,
    SHARED,
    TABLE,
    SOLVED,
    ADDED_WORDS,
    HINTS
}
