package wordtray.core.words;

/**
 * A word of a dictionary.
 *
 * @param text its {@linkplain Folding folded} letters
 * @param flagged whether the family filter keeps it out of sight
 */
public record Word(String text, Tier tier, boolean flagged) {

    public Word {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("A word needs a letter");
        }
    }

    /** A word from a list without tiers or flags. */
    public static Word everyday(String text) {
        return new Word(text, Tier.EVERYDAY, false);
    }
}
