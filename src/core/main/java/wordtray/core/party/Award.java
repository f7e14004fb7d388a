package wordtray.core.party;

import wordtray.core.players.Nametag;

/**
 * Something true and kind to say of one player at the end of a match.
 *
 * @param count how many words, places or rounds it is for
 * @param word the word that it is for as it is written, or nothing
 */
public record Award(Kind kind, Nametag who, int count, String word) {
    /** In the order that they are given out. All but the last two go only to someone whom nobody bettered. */
    public enum Kind {
        LONGEST_WORD,
        /** The most places gained since the first round. */
        COMEBACK,
        /** The most words that nobody else found. */
        ONLY_FINDER,
        MOST_WORDS,
        /** The most words in the first half minute of each round. */
        FAST_START,
        /** The most words that somebody else found too. */
        GREAT_MINDS,
        /** The player's own longest word. */
        OWN_BEST,
        /** For the rounds that they played. */
        GOOD_SPORT
    }
}
