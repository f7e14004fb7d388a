package wordtray.core.coach;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;

/** A round's words, counted by length. */
public final class Breakdown {

    public record Length(int letters, int found, int possible) {}

    private Breakdown() {}

    /** Each length that the rounds had a word of, the shortest first. */
    public static List<Length> byLength(Collection<Scorecard> cards) {
        Map<Integer, Integer> found = new HashMap<>();
        Map<Integer, Integer> possible = new TreeMap<>();
        for (Scorecard card : cards) {
            card.found().forEach(answer -> found.merge(answer.length(), 1, Integer::sum));
            card.possible().forEach(answer -> possible.merge(answer.length(), 1, Integer::sum));
        }
        return possible.entrySet().stream()
                .map(length -> new Length(length.getKey(), found.getOrDefault(length.getKey(), 0), length.getValue()))
                .toList();
    }

    /** How many of the everyday words that are left have each length, the shortest first. */
    public static Map<Integer, Integer> leftByLength(Scorecard card) {
        return card.everydayMissed().stream()
                .collect(Collectors.toMap(Answer::length, _ -> 1, Integer::sum, TreeMap::new));
    }
}
