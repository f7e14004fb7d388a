package wordtray.core.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;

/** What many rounds say about a player. */
public record Habits(List<Breakdown.Length> lengths, List<Count> bestWords, List<Count> missedWords) {
    private static final int KEPT = 100;

    /** A word with its points, or with the times that it was missed. */
    public record Count(String text, int count) {}

    public static Habits of(List<Scorecard> cards) {
        return new Habits(
                Breakdown.byLength(cards),
                top(cards.stream()
                        .flatMap(card -> card.found().stream())
                        .collect(Collectors.toMap(Answer::text, Answer::points, Math::max))),
                commonest(cards.stream()
                        .flatMap(card -> card.everydayMissed().stream())
                        .map(Answer::text)));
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
