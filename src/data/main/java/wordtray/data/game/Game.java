package wordtray.data.game;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.contest.Opponent;
import wordtray.core.dice.Die;
import wordtray.core.round.Puzzle;
import wordtray.data.text.Wording;

/**
 * A board that is ready to be played, and where it came from.
 *
 * @param dice the die in each cell, or none if the board was not shaken just now
 * @param targets the words that a practice board was built around
 * @param day the day of a daily board
 * @param added the words on the board that only the player's personal list has
 */
public record Game(
        GameKind kind,
        Origin origin,
        String language,
        String wordsVersion,
        Puzzle puzzle,
        List<Die> dice,
        List<String> targets,
        Optional<LocalDate> day,
        List<Opponent> opponents,
        Set<String> added) {
    /** A game for one player, with nothing special about its board. */
    public Game(GameKind kind, Origin origin, String language, String wordsVersion, Puzzle puzzle, List<Die> dice) {
        this(kind, origin, language, wordsVersion, puzzle, dice, List.of(), Optional.empty(), List.of(), Set.of());
    }

    public String name() {
        return origin.nameOf(kind);
    }

    /** What to say after the name. */
    public String details() {
        return day.map(date -> Wording.date(date) + " · ").orElse("") + kind.details();
    }

    /** The same board, words and rules, for a round that does not rank. */
    public Game replayed() {
        return new Game(kind, Origin.REPLAYED, language, wordsVersion, puzzle, List.of()).withPuzzle(puzzle, added);
    }

    /** A word as it is written. */
    public String spelling(String word) {
        return puzzle.dictionary().spelling(word);
    }

    public Game withOrigin(Origin other) {
        return new Game(kind, other, language, wordsVersion, puzzle, dice, targets, day, opponents, added);
    }

    public Game withTargets(List<String> words) {
        return new Game(kind, origin, language, wordsVersion, puzzle, dice, words, day, opponents, added);
    }

    public Game withOpponents(List<Opponent> others) {
        return new Game(kind, origin, language, wordsVersion, puzzle, dice, targets, day, others, added);
    }

    Game on(LocalDate date) {
        return new Game(
                kind, origin, language, wordsVersion, puzzle, dice, targets, Optional.of(date), opponents, added);
    }

    Game withPuzzle(Puzzle other, Set<String> ownWords) {
        return new Game(kind, origin, language, wordsVersion, other, dice, targets, day, opponents, ownWords);
    }
}
