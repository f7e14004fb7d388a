package wordtray.core.mode;

/** Something that holds for every round of a {@link ModeType}. */
public enum Trait {
    /** The round is one player's own, who is its first participant. */
    PERSONAL,

    /** Its score may be a high score, unless a seed could have shown the board beforehand. */
    RANKS,

    /** It shows how well its player plays, so it counts towards their level and their charts. */
    FEEDS_LEVEL,

    /** It counts among its player's rounds, and its words among those that they have found and missed. */
    IN_CAREER,

    /** Its targets are starred words, which come back sooner or later by whether they are found. */
    REHEARSES,
    /** Its words are revealed one by one, as at a party, before its review. */
    REVEALED,
    /** The high scores belong beside its review, even if it is not among them. */
    SHOWS_HIGH_SCORES,

    /** It goes by its mode's name, and not by that of its kind of game. */
    OWN_TITLE
}
