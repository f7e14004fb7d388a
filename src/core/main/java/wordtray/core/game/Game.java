package wordtray.core.game;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.dice.Die;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;

/**
 * A board that is ready to be played.
 *
 * @param dice the die in each cell, or none if the board was not shaken just now
 * @param seeded whether the player chose the seed that shook it
 * @param added the words on the board that only the player's own words have
 */
public record Game(
        GameKind kind,
        WordList.Edition words,
        Puzzle puzzle,
        List<Die> dice,
        boolean seeded,
        Targets targets,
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

    /** A word as it is written, in the capitals of its language. */
    public String capitals(String word) {
        return puzzle.dictionary().folding().capitals(spelling(word)).toUpperCase(Locale.ROOT);
    }

    /** The rules as they apply to one of the players. */
    public RuleSet rulesOf(Contestant who) {
        return opponents.stream()
                .filter(player -> player.who().equals(who))
                .findFirst()
                .map(player -> player.rules(kind.rules()))
                .orElse(kind.rules());
    }

    /** The same board, words and rules, and nothing else. */
    public Game alone() {
        return new Game(kind, words, puzzle, List.of(), false, Targets.NONE, List.of(), added);
    }

    public Game withTargets(Targets laid) {
        return new Game(kind, words, puzzle, dice, seeded, laid, opponents, added);
    }

    /** The targets with their paths, in their order. */
    public List<Answer> targetAnswers() {
        return targets.words().stream()
                .flatMap(word -> puzzle.allAnswers().stream()
                        .filter(answer -> answer.text().equals(word)))
                .toList();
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

    /** The same with one more word of the player's own, or with one less. */
    public Game allowing(String word, boolean allowed) {
        Stream<Word> others = BoardWords.of(puzzle).stream()
                .filter(known -> !(added.contains(word) && known.text().equals(word)));
        Dictionary rest = Dictionary.ofSpellings(puzzle.dictionary().folding(), others.toList());
        Set<String> own = new HashSet<>(added);
        own.remove(word);
        Game without = withPuzzle(
                new Puzzle(puzzle.board(), puzzle.rules(), rest, puzzle.familyFilter(), puzzle.hidden()),
                Set.copyOf(own));
        if (!allowed) {
            return without;
        }
        Game with = new OwnWords(Set.of(word), puzzle.hidden()).applyTo(without);
        own.addAll(with.added);
        return with.withPuzzle(with.puzzle, Set.copyOf(own));
    }

    Game withPuzzle(Puzzle other, Set<String> ownWords) {
        return new Game(kind, words, other, dice, seeded, targets, opponents, ownWords);
    }
}
