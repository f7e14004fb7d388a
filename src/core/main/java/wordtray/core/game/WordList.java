package wordtray.core.game;

import java.util.Optional;
import wordtray.core.craft.DiceMaker;
import wordtray.core.dice.DiceSet;
import wordtray.core.words.Dictionary;

/**
 * A dictionary, and what a round needs to say which one it was played with.
 *
 * @param filter its language's, which screens boards even for a player's own list
 * @param diceMaker only a player's own list has one, since a language's dice suit its words
 */
public record WordList(
        Source source, Edition edition, Dictionary dictionary, FamilyFilter filter, Optional<DiceMaker> diceMaker) {
    /**
     * What a round remembers of its list.
     *
     * @param version a digest of the words
     * @param tiered whether only some of the words are everyday ones
     */
    public record Edition(String language, String version, boolean tiered) {}

    /** A language's dice, or as many made for these words if they are in another alphabet. */
    public DiceSet suit(DiceSet dice) {
        return diceMaker
                .filter(maker -> !maker.suits(dice))
                .map(maker -> new DiceSet(dice.name(), maker.dice(dice.dice().size())))
                .orElse(dice);
    }

    public boolean isBundled() {
        return !source.isFile();
    }
}
