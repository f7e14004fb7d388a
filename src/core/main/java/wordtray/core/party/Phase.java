package wordtray.core.party;

/** Where a party has got to. The names are stored. */
public enum Phase {
    /** Before the first round of a match. */
    LOBBY,
    SHAKING,
    RUNNING,
    PAUSED,
    /** The words on paper are being typed in. */
    TALLY,
    REVEAL,
    RESULT,
    ENDED;

    /** Whether a round has been dealt, and its time is not yet up. */
    public boolean isInPlay() {
        return this == SHAKING || this == RUNNING || this == PAUSED;
    }
}
