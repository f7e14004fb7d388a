package wordtray.core.puzzle;

import java.text.Collator;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Answer;

/**
 * A board with some words to find and no clock, as far as it has got. The words are the game's targets, or else its
 * everyday words. Any other good word is a bonus.
 *
 * @param blanks by length, and then in alphabetical order
 */
public record Puzzle(SolvedBoard solved, List<Blank> blanks, List<Answer> bonus, int hints) {
    public static final int STARS = 3;

    public static Puzzle of(Game game, Scorecard card, Hints hints) {
        Map<String, Target> targets = new HashMap<>();
        game.targets().all().forEach(target -> targets.put(target.word(), target));
        List<Answer> wanted = game.solved().shownAnswers().stream()
                .filter(answer -> targets.isEmpty()
                        ? answer.isEveryday() && !game.added().contains(answer.text())
                        : targets.containsKey(answer.text()))
                .toList();
        Collator alphabet = Collator.getInstance(Locale.forLanguageTag(game.language()));
        List<Blank> blanks = wanted.stream()
                .sorted(Comparator.comparingInt(Answer::length).thenComparing(Answer::text, alphabet))
                .map(answer -> new Blank(
                        answer,
                        targets.getOrDefault(answer.text(), Target.blank(answer.text())),
                        card.found().contains(answer),
                        hints.about(answer.text())))
                .toList();
        return new Puzzle(
                game.solved(),
                blanks,
                card.found().stream().filter(answer -> !wanted.contains(answer)).toList(),
                hints.asked().size());
    }

    public Optional<Blank> blank(String word) {
        return blanks.stream().filter(blank -> blank.word().equals(word)).findFirst();
    }

    public List<Blank> left() {
        return blanks.stream().filter(blank -> !blank.found()).toList();
    }

    public int found() {
        return blanks.size() - left().size();
    }

    public boolean isComplete() {
        return !blanks.isEmpty() && left().isEmpty();
    }

    /** How many words earn a star, from 1: each takes another third of them. */
    public int wordsForStar(int star) {
        return Math.max(1, Math.ceilDiv(star * blanks.size(), STARS));
    }

    public int stars() {
        return (int) IntStream.rangeClosed(1, STARS)
                .filter(star -> found() >= wordsForStar(star))
                .count();
    }

    public boolean hasPictures() {
        return !blanks.isEmpty()
                && blanks.stream().allMatch(blank -> blank.target().picture().isPresent());
    }

    /** The dice that no word which is left can use, by any of its paths. */
    public Set<Cell> spentDice() {
        Set<Cell> spent = new HashSet<>(solved.board().cells());
        left().stream().flatMap(this::paths).map(Trace::cells).forEach(path -> path.forEach(spent::remove));
        return spent;
    }

    /** Whether some dice are the start of a path of a word that is left. */
    public boolean leadsOn(Trace start) {
        return left().stream()
                .flatMap(this::paths)
                .anyMatch(path -> Collections.indexOfSubList(path.cells(), start.cells()) == 0);
    }

    /** How many of the words that are left can start on each die. It is kept back until the first star. */
    public Map<Cell, Integer> starts() {
        return left().stream()
                .filter(_ -> stars() > 0 && !hasPictures())
                .flatMap(blank ->
                        paths(blank).map(path -> path.cells().getFirst()).distinct())
                .collect(Collectors.toMap(cell -> cell, _ -> 1, Integer::sum));
    }

    private Stream<Trace> paths(Blank blank) {
        return WordPaths.of(blank.answer(), solved.board(), solved.rules()).stream();
    }
}
