package wordtray.core.coach;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.round.Entry;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;

/**
 * What many rounds say about a player.
 *
 * @param pace the words found in each tenth of the clock, on average
 */
public record Habits(
        List<Breakdown.Length> lengths,
        List<Double> pace,
        List<Count> bestWords,
        List<Count> missedWords,
        List<Count> missedEndings) {
    private static final int TENTHS = 10;
    private static final int KEPT = 100;

    /** A word with its points, or a word or an ending with the times that it was missed. */
    public record Count(String text, int count) {}

    /** A round, and how long it lasted. */
    public record Played(Scorecard card, Duration span) {}

    public static Habits of(List<Played> rounds) {
        List<Scorecard> cards = rounds.stream().map(Played::card).toList();
        return new Habits(
                Breakdown.byLength(cards),
                pace(rounds),
                top(cards.stream()
                        .flatMap(card -> card.found().stream())
                        .collect(Collectors.toMap(Answer::text, Answer::points, Math::max))),
                commonest(cards.stream()
                        .flatMap(card -> card.everydayMissed().stream())
                        .map(Answer::text)),
                commonest(cards.stream().flatMap(Habits::missedEndings)));
    }

    private static Stream<String> missedEndings(Scorecard card) {
        Set<String> found = card.found().stream().map(Answer::text).collect(Collectors.toSet());
        return card.everydayMissed().stream().flatMap(missed -> NearMiss.ending(missed, found).stream());
    }

    /** Each value's mean with those just before it. */
    public static List<Double> movingAverage(List<Double> values, int window) {
        return IntStream.rangeClosed(1, values.size())
                .mapToObj(end -> values.subList(Math.max(0, end - window), end).stream()
                        .mapToDouble(Double::doubleValue)
                        .average()
                        .orElseThrow())
                .toList();
    }

    private static List<Double> pace(List<Played> rounds) {
        double[] words = new double[TENTHS];
        for (Played round : rounds) {
            for (Entry entry : round.card().entries()) {
                int tenth = (int) Math.min(
                        TENTHS - 1,
                        entry.at().toMillis()
                                * TENTHS
                                / Math.max(1, round.span().toMillis()));
                words[tenth] += entry.ruling().isAccepted() ? 1.0 / rounds.size() : 0;
            }
        }
        return Arrays.stream(words).boxed().toList();
    }

    private static List<Count> commonest(Stream<String> texts) {
        return top(texts.collect(Collectors.toMap(Function.identity(), _ -> 1, Integer::sum)));
    }

    private static List<Count> top(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(entry -> new Count(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Count::count)
                        .thenComparingInt(count -> count.text().length())
                        .reversed()
                        .thenComparing(Count::text))
                .limit(KEPT)
                .toList();
    }
}
