package wordtray.tools.meanings;

/** Whom a sense is fit for. */
enum Rating {
    CLEAN,
    /** It speaks plainly of sex or drugs, or is unkind. The family filter shows it only if a word has no other. */
    ADULT,
    /** The family filter never shows it. */
    OFFENSIVE
}
