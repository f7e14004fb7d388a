package wordtray.lexicon.language;

/** Where a meaning comes from. */
public enum Reference {
    WORDTRAY,
    WORDNET,

    WIKTIONARY;

    /** Wiktionary's licence covers any file that it is in, so its senses have a folder to themselves. */
    public String folder() {
        return this == WIKTIONARY ? "wiktionary" : "meanings";
    }
}
