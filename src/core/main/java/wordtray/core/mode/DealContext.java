package wordtray.core.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GameOptions;
import wordtray.core.game.OwnWords;
import wordtray.core.game.ShareCode;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.rules.ClockRule;

/** What a mode may draw on when it deals. Any of it may have to be loaded first. */
public interface DealContext {
    Player player();

    LocalDate today();

    GameLanguage language(String tag);

    /** Deals from the words that the player has chosen. */
    Dealer dealer();

    /** Deals from a language's own words, as everyone else has them. */
    Dealer bundledDealer(String language);

    /** Deals from the words that a code in some language is played with. */
    Dealer dealerForCode(String language);

    /** The game that the player has chosen. */
    GameOptions options();

    /** The time that the player has chosen for a fixed clock, whichever clock is in use. */
    ClockRule fixedClock();

    OwnWords ownWords();

    /** The words that are due for practice, the most pressing first. */
    List<String> dueWords();

    /** A set that has been saved. */
    Optional<BoardSet> boardSet(long token);

    /** The player, at the start of a round of their own. */
    default Participant self() {
        return Participant.of(player().self(), Input.KEYBOARD);
    }

    /** The player, and then the sender of a challenge if there is one. */
    default List<Participant> selfAgainst(Optional<ShareCode.Challenge> challenge, Game game) {
        return Stream.concat(Stream.of(self()), challenge.map(friend -> friend.sender(game.puzzle())).stream())
                .toList();
    }

    /** A fresh shake, with the player's own words. */
    default Game shake(GameOptions options) {
        return ownWords().applyTo(dealer().shake(options));
    }

    /** The classic game, screened as the player's own games are. */
    default GameOptions classic() {
        return GameOptions.classic(dealer().language()).withScreening(options().screening());
    }
}
