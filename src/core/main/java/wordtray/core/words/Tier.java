package wordtray.core.words;

/** How well known a word is, from most to least. */
public enum Tier {
    EVERYDAY,
    UNCOMMON,
    OBSCURE
}
