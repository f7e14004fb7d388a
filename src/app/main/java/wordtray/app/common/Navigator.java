package wordtray.app.common;

import wordtray.data.store.PlayedRound;

/** Where a screen can send the player. */
public interface Navigator {
    void go(Place place);

    /** Deals a board and starts its round. */
    void play(Wish wish);

    /** Shows an unfinished round, paused. */
    void resume(PlayedRound round);

    /** Reviews a round that has just ended, and may have a high score to name. */
    void finished(PlayedRound round);

    void review(PlayedRound round);

    /** Takes the words that were written down in a round at the table. */
    void tally(PlayedRound round);

    /** Hands an address to the player's browser. */
    void browse(String address);
}
