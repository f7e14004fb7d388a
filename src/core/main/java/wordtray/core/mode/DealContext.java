package wordtray.core.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.Stems;
import wordtray.core.craft.Target;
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
import wordtray.core.puzzle.PuzzleMarks;
import wordtray.core.puzzle.Trail;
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

    /** The time that a teacher has chosen for each board of a set. */
    ClockRule lessonClock();

    OwnWords ownWords();

    /** The starred words that are due today, the most pressing first, each with its meaning as a clue. */
    List<Target> dueWords();

    /** What the player's habits have cost of late, the costliest first. */
    List<Lesson> lessons();

    /** Which of a game's words come from which. */
    Stems stems(Game game);

    Trail trail();

    PuzzleMarks marks();

    /** The language that the player has chosen, whatever list they play it with. */
    default Dealer bundledDealer() {
        return bundledDealer(dealer().language().tag());
    }

    /** A puzzle has no clock, and spells no filtered word. */
    default GameOptions puzzleOptions() {
        return classic().withClock(ClockRule.UNTIMED).strict();
    }

    /** A set that has been saved. */
    Optional<BoardSet> boardSet(long token);

    /** The player, at the start of a round of their own. */
    default Participant self() {
        return Participant.of(player().self(), Input.KEYBOARD);
    }

    /** The player, and then the sender of a challenge if there is one. */
    default List<Participant> selfAgainst(Optional<ShareCode.Challenge> challenge, Game game) {
        return Stream.concat(Stream.of(self()), challenge.map(friend -> friend.sender(game.solved())).stream())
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
