package wordtray.core.rules;

/** What an entry was judged to be. The reasons for 0 points stand in the order that they are checked. */
public enum Verdict {
    ACCEPTED,
    TOO_SHORT,
    NOT_ON_BOARD,
    NOT_IN_DICTIONARY,
    DUPLICATE
}
