package wordtray.core.players;

/** The two sides when everyone plays against the board. */
public enum Side implements ParticipantId {
    TEAM,
    BOARD
}
