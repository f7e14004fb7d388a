package wordtray.core.coach;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;

/**
 * The missed words of a round that have one stem.
 *
 * @param found the shortest word of the family that the player did find, if any
 * @param missed the shortest first
 */
public record Family(String stem, Optional<String> found, List<Answer> missed) {
    /** Groups some missed words. Families that the player had a word of lead, and then the most valuable. */
    public static List<Family> of(List<Answer> missed, List<Answer> found, Stems stems) {
        Comparator<Answer> shortest = Comparator.comparingInt(Answer::length).thenComparing(Answer::text);
        Map<String, String> had = new HashMap<>();
        found.stream().sorted(shortest).forEach(answer -> had.putIfAbsent(stems.of(answer.text()), answer.text()));
        return missed.stream()
                .sorted(shortest)
                .collect(Collectors.groupingBy(answer -> stems.of(answer.text())))
                .entrySet()
                .stream()
                .map(family ->
                        new Family(family.getKey(), Optional.ofNullable(had.get(family.getKey())), family.getValue()))
                .sorted(Comparator.comparing((Family family) -> family.found().isEmpty())
                        .thenComparingInt(family -> -family.points())
                        .thenComparing(Family::stem))
                .toList();
    }

    public int points() {
        return Totals.of(missed).points();
    }

    /** The word that it goes by, which is on the board even where the stem is not. */
    public String head() {
        return found.orElseGet(() -> missed.getFirst().text());
    }
}
