package wordtray.data.game;

import java.util.List;
import wordtray.core.dice.Die;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Round;
import wordtray.core.round.Ticker;

/**
 * A board that is ready to be played, and where it came from.
 *
 * @param dice the die in each cell, or none if the board was not shaken just now
 */
public record Game(GameKind kind, Origin origin, String language, String wordsVersion, Puzzle puzzle, List<Die> dice) {

    public Round newRound(Ticker ticker) {
        return new Round(puzzle, kind.time(), ticker);
    }
}
