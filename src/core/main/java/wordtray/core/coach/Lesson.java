package wordtray.core.coach;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Answer;

/**
 * What a habit has cost a player of late, in everyday points.
 *
 * @param cost the mean of the latest five rounds, rounded up
 * @param before the mean of the five before those, if there were any
 * @param words those that it cost, the latest first, each with a clue that shows the step to it
 * @param sources the words that the player did find, and could have gone on from
 */
public record Lesson(Habit habit, int cost, OptionalInt before, List<Target> words, Set<String> sources) {
    public static final int ROUNDS = 10;

    /** A puzzle needs this many words. */
    public static final int FEWEST_WORDS = 3;

    private static final int RECENT = 5;
    private static final int LONG_WORD = 6;
    private static final int LETTERS_GIVEN = 3;

    private record Loss(Answer missed, Optional<String> source, String clue) {
        Target target() {
            return new Target(missed.text(), clue);
        }
    }

    /** Every everyday word on a board that this habit would lose after any of the sources, each with its clue. */
    public List<Target> wordsOn(SolvedBoard solved, Stems stems) {
        Referee referee = new Referee(solved);
        Scorecard card = new Scorecard(
                solved,
                sources.stream()
                        .map(word -> new Entry(referee.judge(word), Duration.ZERO))
                        .toList());
        return losses(habit, card, stems).stream().map(Loss::target).toList();
    }

    /**
     * A lesson for each habit that has cost enough words in some rounds, the latest of which is first. The costliest
     * leads.
     */
    public static List<Lesson> from(List<Scorecard> rounds, Stems stems) {
        return Stream.of(Habit.values())
                .map(habit -> of(
                        habit,
                        rounds.stream().map(card -> losses(habit, card, stems)).toList()))
                .filter(lesson -> lesson.cost() > 0 && lesson.words().size() >= FEWEST_WORDS)
                .sorted(Comparator.comparingInt(Lesson::cost).reversed())
                .toList();
    }

    private static Lesson of(Habit habit, List<List<Loss>> rounds) {
        Map<String, Target> words = new LinkedHashMap<>();
        rounds.stream()
                .flatMap(List::stream)
                .forEach(loss -> words.putIfAbsent(loss.missed().text(), loss.target()));
        return new Lesson(
                habit,
                mean(rounds.stream().limit(RECENT)).orElse(0),
                mean(rounds.stream().skip(RECENT)),
                List.copyOf(words.values()),
                rounds.stream()
                        .flatMap(List::stream)
                        .flatMap(loss -> loss.source().stream())
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static OptionalInt mean(Stream<List<Loss>> rounds) {
        return rounds
                .mapToInt(losses ->
                        losses.stream().mapToInt(loss -> loss.missed().points()).sum())
                .average()
                .stream()
                .mapToInt(mean -> (int) Math.ceil(mean))
                .findFirst();
    }

    private static List<Loss> losses(Habit habit, Scorecard card, Stems stems) {
        if (habit == Habit.LONG_WORDS) {
            int longest = card.longestFound().map(Answer::length).orElse(0);
            return card.everydayMissed().stream()
                    .max(Comparator.comparingInt(Answer::length))
                    .filter(missed -> missed.length() >= LONG_WORD && missed.length() > longest)
                    .map(missed ->
                            new Loss(missed, Optional.empty(), missed.text().substring(0, LETTERS_GIVEN) + "…"))
                    .stream()
                    .toList();
        }
        return NearMiss.of(card, stems).stream()
                .filter(miss -> miss.habit() == habit && miss.missed().isEveryday())
                .map(miss -> new Loss(
                        miss.missed(),
                        Optional.of(miss.found()),
                        clue(miss, card.solved().dictionary().spelling(miss.found()))))
                .toList();
    }

    private static String clue(NearMiss miss, String found) {
        return switch (miss.habit()) {
            case REVERSALS -> "← " + found;
            case BEGINNINGS -> "… + " + found;
            default -> miss.added().isPresent() ? found + " + …" : found + " → …";
        };
    }
}
