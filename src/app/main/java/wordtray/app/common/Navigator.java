package wordtray.app.common;

import wordtray.core.round.Scorecard;
import wordtray.data.game.Game;

/** Where a screen can send the player. */
public interface Navigator {

    void home();

    /** Deals a board and starts its round. */
    void play();

    void review(Game game, Scorecard scorecard);
}
