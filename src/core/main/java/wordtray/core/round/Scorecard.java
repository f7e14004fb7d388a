package wordtray.core.round;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Answer;

/**
 * Where a round stands, or how it ended. Every total that a player sees comes from here, so that they always agree:
 * found and missed make up what was possible. A word that the family filter hides is possible only once it is found.
 */
public final class Scorecard {

    private final SolvedBoard solved;
    private final List<Entry> entries;
    private final List<Answer> found;
    private final List<Answer> missed;

    public Scorecard(SolvedBoard solved, List<Entry> entries) {
        Set<String> accepted = entries.stream()
                .map(Entry::ruling)
                .filter(Ruling::isAccepted)
                .map(Ruling::word)
                .collect(Collectors.toSet());
        this.solved = solved;
        this.entries = List.copyOf(entries);
        this.found = solved.allAnswers().stream()
                .filter(answer -> accepted.contains(answer.text()))
                .toList();
        this.missed = solved.shownAnswers().stream()
                .filter(answer -> !accepted.contains(answer.text()))
                .sorted(Comparator.comparing((Answer answer) -> answer.word().tier())
                        .thenComparing(Comparator.comparingInt(Answer::points).reversed()))
                .toList();
    }

    public SolvedBoard solved() {
        return solved;
    }

    /** Everything that was entered, in order. */
    public List<Entry> entries() {
        return entries;
    }

    /** The words that scored, in ascending order. */
    public List<Answer> found() {
        return found;
    }

    /** The words left on the board: the best known first, then the most valuable, then in ascending order. */
    public List<Answer> missed() {
        return missed;
    }

    public List<Answer> everydayMissed() {
        return missed.stream().filter(Answer::isEveryday).toList();
    }

    /** Whether the board has everyday words, and all of them have been found. */
    public boolean isCleared() {
        return everydayFound() > 0 && everydayMissed().isEmpty();
    }

    public List<Answer> possible() {
        return Stream.concat(found.stream(), missed.stream()).toList();
    }

    public int score() {
        return Totals.of(found).points();
    }

    public int everydayFound() {
        return (int) found.stream().filter(Answer::isEveryday).count();
    }

    public int everydayPossible() {
        return (int) possible().stream().filter(Answer::isEveryday).count();
    }

    /** A number of words to aim for on paper: a fifth of the everyday ones, and at least one. */
    public int goal() {
        return Math.max(1, Math.round(everydayPossible() / 5f));
    }

    public Optional<Answer> longestFound() {
        return found.stream().max(Comparator.comparingInt(Answer::length));
    }
}
