package wordtray.app.navigation;

import java.util.List;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;

/** Where a screen can send the player. A move that has to load something first is cancelled by any later one. */
public interface Navigator {
    void go(Destination destination);

    /** Starts whatever Play means for the current player. */
    void play();

    /** Deals a board and starts its round. */
    void play(Mode mode);

    /** Plays a friend's code, or sets it against the round that was already played on its board. */
    void open(ShareCode code);

    /** Goes straight to the review of a board. It is still text, since how it reads depends on the word list. */
    void solve(String board, RuleSet rules);

    /** Shows an unfinished round, paused, or else says that it is gone. */
    void resume(long token, Runnable gone);

    /** Reviews a round of the history, or else says that it is gone. */
    void review(long token, Runnable gone);

    /** Plays the board of a round of the history again, or else says that it is gone. */
    void replay(long token, Runnable gone);

    /** Goes on from a round that has just ended. */
    void finished(Round round);

    void review(Round round);

    /** Shows the party that is being hosted, or else opens a lobby. It listens if phones are wanted. */
    void host(boolean phones);

    /** Opens a lobby for a set that has been saved, for whoever is already seated at a party. */
    void host(BoardSet set);

    /** Opens Classroom on a list that is not yet saved. */
    void newSet(String name, String list, Language language);

    /** Previews some boards on paper, or with none, a run of fresh ones. */
    void print(String title, List<Game> games, Runnable back);

    /** Shows an unfinished party, or else says that it is gone. */
    void resumeParty(long token, Runnable gone);

    /** Shows the party that is being hosted, or else the ways to start one. */
    void backToParty();

    /** Corrects the words that were written down in a party's round. */
    void tally(Round round);

    /** Nothing opens a browser for a child. */
    boolean canBrowse();

    /** Hands an address to the player's browser, if they may have one. */
    void browse(String address);
}
