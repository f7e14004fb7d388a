package wordtray.core.craft;

/**
 * A word that a board is built around.
 *
 * @param word as it is written, until a game folds it
 * @param clue empty if it is to be only a blank
 */
public record Target(String word, String clue) {
    public static Target blank(String word) {
        return new Target(word, "");
    }
}
