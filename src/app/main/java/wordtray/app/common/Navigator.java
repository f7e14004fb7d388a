package wordtray.app.common;

import wordtray.data.game.Game;
import wordtray.data.store.PlayedRound;

/** Where a screen can send the player. */
public interface Navigator {

    void home();

    /** Deals a board and starts its round. */
    void play();

    /** Starts a round on a board that has been played before. */
    void replay(Game game);

    /** Shows an unfinished round, paused. */
    void resume(PlayedRound round);

    /** Reviews a round that has just ended, and may have a high score to name. */
    void finished(PlayedRound round);

    void review(PlayedRound round);

    void scores();

    void history();

    void settings();

    void about();

    void statistics();

    /** Builds a board around the words that are due, and starts its round. */
    void practise();

    /** Hands an address to the player's browser. */
    void browse(String address);
}
