package wordtray.core.players;

/** How a player's words reach the game. The names are stored. */
public enum Input {
    /** A phone, or any other browser. */
    PHONE,
    /** The host's own keyboard and pointer. */
    KEYBOARD,
    COMPUTER,
    /** They are written down elsewhere, and handed in afterwards. */
    PENCIL
}
