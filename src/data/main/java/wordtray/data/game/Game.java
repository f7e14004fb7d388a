package wordtray.data.game;

import java.util.List;
import wordtray.core.dice.Die;
import wordtray.core.round.Puzzle;

/**
 * A board that is ready to be played, and where it came from.
 *
 * @param dice the die in each cell, or none if the board was not shaken just now
 * @param targets the words that a practice board was built around
 */
public record Game(
        GameKind kind,
        Origin origin,
        String language,
        String wordsVersion,
        Puzzle puzzle,
        List<Die> dice,
        List<String> targets) {

    /** A game that is not for practice. */
    public Game(GameKind kind, Origin origin, String language, String wordsVersion, Puzzle puzzle, List<Die> dice) {
        this(kind, origin, language, wordsVersion, puzzle, dice, List.of());
    }

    /** Practice, or the name of its kind. */
    public String name() {
        return origin.nameOf(kind);
    }

    /** The same board, words and rules, for a round that does not rank. */
    public Game replayed() {
        return new Game(kind, Origin.REPLAYED, language, wordsVersion, puzzle, List.of());
    }
}
