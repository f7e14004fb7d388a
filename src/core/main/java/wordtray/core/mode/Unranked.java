package wordtray.core.mode;

/**
 * Why a round cannot make a high score.
 *
 * @param reason one of those below, or the label of a mode that never ranks
 */
public record Unranked(String reason) {
    public static final Unranked SEEDED = new Unranked("SEEDED");
    public static final Unranked ADDED_WORDS = new Unranked("ADDED_WORDS");
    public static final Unranked HINTS = new Unranked("HINTS");
}
