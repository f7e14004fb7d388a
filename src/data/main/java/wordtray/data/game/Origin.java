package wordtray.data.game;

import wordtray.data.text.Wording;

/** How a round got its board. */
public enum Origin {
    SHAKEN,
    SEEDED,
    CHOSEN,
    REPLAYED,
    PRACTICE,
    /** The first try at a daily board, on its own day. */
    DAILY,
    /** Any other try at a daily board. */
    LATE_DAILY,
    /** From a code. */
    SHARED,
    /** Played with pencils, and typed in afterwards. */
    TABLE,
    /** Only looked at, and never stored. */
    SOLVED;

    /** What a round from here is called, which is mostly the name of its kind of game. */
    public String nameOf(GameKind kind) {
        return this == PRACTICE || this == TABLE || this == SOLVED ? Wording.say("origin." + this) : kind.name();
    }

    /** Only a board that the player cannot have known beforehand may make a high score. */
    public boolean ranks() {
        return this == SHAKEN || this == DAILY;
    }

    boolean takesOwnWords() {
        return this != DAILY && this != LATE_DAILY && this != SHARED && this != REPLAYED;
    }
}
