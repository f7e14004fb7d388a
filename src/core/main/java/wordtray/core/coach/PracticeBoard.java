package wordtray.core.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.craft.Layout;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.RuleSet;

/**
 * A board that was built around some words. Read it with the Qu die's U optional, in case one has a Q alone.
 *
 * @param words those that were laid on it
 */
public record PracticeBoard(Board board, List<String> words) {
    public static final int PROMISED = 5;

    /** A longer word could need a board too large to play on. */
    public static final int LONGEST_WORD = 16;

    private static final int MOST_WORDS = 7;
    private static final int TRIES = 150;

    /**
     * Lays at least five of the words, the earlier ones by preference, and fills the gaps from the dice. Words that do
     * not fit the dice's own tray get a larger one.
     */
    public static PracticeBoard around(List<String> words, DiceSet dice, RandomGenerator random) {
        if (words.size() < PROMISED || words.stream().anyMatch(word -> RuleSet.lengthOf(word) > LONGEST_WORD)) {
            throw new IllegalArgumentException("A practice board needs five words that can fit: " + words);
        }

        for (int tries = 0; ; tries++) {
            Layout layout = new Layout(dice.side() + tries / TRIES, random);
            List<String> order = new ArrayList<>(words);
            // The most pressing word always goes first. Shuffling the rest lets another try get past an awkward one.
            Collections.shuffle(order.subList(1, Math.min(order.size(), 1 + tries)), random);
            List<String> laid = new ArrayList<>();
            order.stream()
                    .takeWhile(_ -> laid.size() < MOST_WORDS)
                    .filter(layout::lay)
                    .forEachOrdered(laid::add);
            if (laid.size() >= PROMISED) {
                return new PracticeBoard(layout.filled(dice), laid);
            }
        }
    }
}
