package wordtray.core.rivals;

/** How well a round was played: as well as some rival, or not yet as well as any. The names are stored. */
public enum Level {
    NONE,
    BEGINNER,
    CASUAL,
    KEEN,
    EXPERT,
    MASTER;

    static Level of(Strength strength) {
        return valueOf(strength.name());
    }
}
