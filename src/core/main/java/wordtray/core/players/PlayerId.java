package wordtray.core.players;

/** One of the players of this computer. */
public record PlayerId(long value) implements ParticipantId {
    /** Whoever plays before any player has been added. */
    public static final PlayerId FIRST = new PlayerId(1);
}
