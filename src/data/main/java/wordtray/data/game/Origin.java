package wordtray.data.game;

/** How a round got its board. */
public enum Origin {
    SHAKEN,
    SEEDED,
    CHOSEN,
    REPLAYED;

    /** Only a board that the player cannot have known beforehand may make a high score. */
    public boolean ranks() {
        return this == SHAKEN;
    }
}
