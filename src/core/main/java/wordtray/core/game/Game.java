package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.dice.Die;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;

/**
 * A board that is ready to be played.
 *
 * @param dice the die in each cell, or none if the board was not shaken just now
 * @param seeded whether the player chose the seed that shook it
 * @param targets the words that the board was built around
 * @param added the words on the board that only the player's own words have
 */
public record Game(
        GameKind kind,
        WordList.Edition words,
        Puzzle puzzle,
        List<Die> dice,
        boolean seeded,
        List<String> targets,
        List<Opponent> opponents,
        Set<String> added) {
    public String language() {
        return words.language();
    }

    public boolean hasTiers() {
        return words.tiered();
    }

    /** A word as it is written. */
    public String spelling(String word) {
        return puzzle.dictionary().spelling(word);
    }

    /** The same board, words and rules, and nothing else. */
    public Game alone() {
        return new Game(kind, words, puzzle, List.of(), false, List.of(), List.of(), added);
    }

    public Game withTargets(List<String> laid) {
        return new Game(kind, words, puzzle, dice, seeded, laid, opponents, added);
    }

    public Game withOpponents(List<Opponent> others) {
        return new Game(kind, words, puzzle, dice, seeded, targets, others, added);
    }

    /** The same with a challenger, if there is one. Of their words, only those that score are kept. */
    public Game against(Optional<RoundCode.Challenge> challenge) {
        Set<String> good = puzzle.allAnswers().stream().map(Answer::text).collect(Collectors.toSet());
        return withOpponents(challenge.stream()
                .map(friend -> Opponent.of(
                        new Contestant.Person(friend.name()),
                        friend.words().stream()
                                .filter(good::contains)
                                .distinct()
                                .toList()))
                .toList());
    }

    public Game withClock(ClockRule clock) {
        GameKind other = new GameKind(
                kind.rows(), kind.columns(), kind.dice(), clock, kind.rules(), kind.richness(), kind.words());
        return new Game(other, words, puzzle, dice, seeded, targets, opponents, added);
    }

    /** The family filter applies to a game if it is on now, or was on when the game was dealt. */
    public Game underFamilyFilter(boolean onNow) {
        return onNow && !puzzle.familyFilter()
                ? withPuzzle(
                        new Puzzle(puzzle.board(), puzzle.rules(), puzzle.dictionary(), true, puzzle.hidden()), added)
                : this;
    }

    /** What a friend needs to play it. */
    public RoundCode code() {
        return new RoundCode(language(), puzzle.board(), kind.rules(), kind.clock(), Optional.empty());
    }

    Game withPuzzle(Puzzle other, Set<String> ownWords) {
        return new Game(kind, words, other, dice, seeded, targets, opponents, ownWords);
    }
}
