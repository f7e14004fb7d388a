package wordtray.core.game;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.dice.Die;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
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
        SolvedBoard solved,
        List<Die> dice,
        boolean seeded,
        Targets targets,
        Set<String> added) {
    public String language() {
        return words.language();
    }

    public boolean hasTiers() {
        return words.tiered();
    }

    /** A word as it is written: a target as its list has it, and any other as the dictionary does. */
    public String spelling(String word) {
        return targets.all().stream()
                .filter(target -> target.word().equals(word) && !target.text().isEmpty())
                .map(Target::text)
                .findFirst()
                .orElseGet(() -> solved.dictionary().spelling(word));
    }

    /** A target's blank, with any article, spaces and signs in it, and with its first few letters filled in. */
    public String outline(Target target, int letters) {
        String outline = Targets.outline(target, solved.dictionary().folding());
        for (int letter : target.word().codePoints().limit(letters).toArray()) {
            outline = outline.replaceFirst(Targets.DOT, Character.toString(letter));
        }
        return outline;
    }

    /** The blank that a class is shown. A target with no clue has its first letter instead. */
    public String lessonOutline(Target target) {
        return outline(target, target.clue().isEmpty() ? 1 : 0);
    }

    /** A word as it is written, in the capitals of its language. */
    public String capitals(String word) {
        return solved.dictionary().folding().capitals(spelling(word)).toUpperCase(Locale.ROOT);
    }

    /** This game's board, words and rules, to be played again with no shake and no targets. */
    public Game alone() {
        return new Game(kind, words, solved, List.of(), false, Targets.NONE, added);
    }

    public Game withTargets(Targets laid) {
        return new Game(kind, words, solved, dice, seeded, laid, added);
    }

    /** The targets with their paths, in their order. */
    public List<Answer> targetAnswers() {
        return targets.words().stream()
                .flatMap(word -> solved.allAnswers().stream()
                        .filter(answer -> answer.text().equals(word)))
                .toList();
    }

    public Game withClock(ClockRule clock) {
        GameKind other = new GameKind(
                kind.rows(), kind.columns(), kind.dice(), clock, kind.rules(), kind.richness(), kind.words());
        return new Game(other, words, solved, dice, seeded, targets, added);
    }

    /** The family filter applies to a game if it is on now, or was on when the game was dealt. */
    public Game underFamilyFilter(boolean onNow) {
        return onNow && !solved.familyFilter()
                ? withSolved(
                        new SolvedBoard(solved.board(), solved.rules(), solved.dictionary(), true, solved.hidden()),
                        added)
                : this;
    }

    /** What a friend needs to play it. */
    public ShareCode code() {
        return new ShareCode(language(), solved.board(), kind.rules(), kind.clock(), Optional.empty());
    }

    /** This game for someone who is shown only everyday words. Any other still scores. */
    public Game everydayOnly() {
        Set<String> hidden = new HashSet<>(solved.hidden());
        solved.allAnswers().stream()
                .filter(answer -> !answer.isEveryday())
                .map(Answer::text)
                .forEach(hidden::add);
        return withSolved(
                new SolvedBoard(solved.board(), solved.rules(), solved.dictionary(), solved.familyFilter(), hidden),
                added);
    }

    /** This game with one more added word, or with one less. */
    public Game allowing(String word, boolean allowed) {
        Stream<Word> others = BoardWords.of(solved).stream()
                .filter(known -> !(added.contains(word) && known.text().equals(word)));
        Dictionary rest = Dictionary.ofSpellings(solved.dictionary().folding(), others.toList());
        Set<String> own = new HashSet<>(added);
        own.remove(word);
        Game without = withSolved(
                new SolvedBoard(solved.board(), solved.rules(), rest, solved.familyFilter(), solved.hidden()),
                Set.copyOf(own));
        if (!allowed) {
            return without;
        }
        Game with = new OwnWords(Set.of(word), solved.hidden()).applyTo(without);
        own.addAll(with.added);
        return with.withSolved(with.solved, Set.copyOf(own));
    }

    Game withSolved(SolvedBoard other, Set<String> ownWords) {
        return new Game(kind, words, other, dice, seeded, targets, ownWords);
    }
}
