package wordtray.data.game;

import wordtray.data.text.Wording;

/** How a round got its board. */
public enum Origin {
    SHAKEN,
    SEEDED,
    CHOSEN,
    REPLAYED,
    PRACTICE;

    /** What a round from here is called: Practice, or the name of its kind of game. */
    public String nameOf(GameKind kind) {
        return this == PRACTICE ? Wording.say("kind.practice") : kind.name();
    }

    /** Only a board that the player cannot have known beforehand may make a high score. */
    public boolean ranks() {
        return this == SHAKEN;
    }
}
