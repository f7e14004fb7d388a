package wordtray.core.history;

/**
 * What the player has done in all modes together.
 *
 * @param longestWord empty if no word has been found
 */
public record Career(int rounds, long words, String longestWord) {}
