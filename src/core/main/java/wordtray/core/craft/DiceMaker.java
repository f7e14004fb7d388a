package wordtray.core.craft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;

/** Makes dice for any word list, in any alphabet, from the letters of its short words. */
public final class DiceMaker {
    private static final int FACES = 6;

    /** Boards seldom hold longer words, so those count for little. */
    private static final int SHORT_WORD = 6;

    private static final double LONG_WORD_WEIGHT = 0.01;

    /** A letter that is at least this common gets a face, even if its share of them rounds to none. */
    private static final double RARE_LETTER = 0.001;

    /** Dice are of no use if they lack more than this share of the letters in the words. */
    private static final double MOST_MISSING = 0.02;

    private final Map<Face, Double> shares = new HashMap<>();

    public DiceMaker(Dictionary dictionary) {
        Map<Integer, Double> weights = new HashMap<>();
        dictionary.words().map(word -> word.text().replace("qu", "q")).forEach(text -> {
            double weight = RuleSet.lengthOf(text) <= SHORT_WORD ? 1 : LONG_WORD_WEIGHT;
            text.codePoints().forEach(letter -> weights.merge(letter, weight, Double::sum));
        });
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        weights.forEach((letter, weight) -> shares.put(new Face(Character.toString(letter)), weight / total));
    }

    /** Whether some dice have nearly all the letters that the words need. */
    public boolean suits(DiceSet dice) {
        Set<Face> faces =
                dice.dice().stream().flatMap(die -> die.faces().stream()).collect(Collectors.toSet());
        return shares.entrySet().stream()
                        .filter(letter -> !faces.contains(letter.getKey()))
                        .mapToDouble(Map.Entry::getValue)
                        .sum()
                <= MOST_MISSING;
    }

    /** Deals the faces round like cards, the commonest letter first, so each die has common letters and rare ones. */
    public List<Die> dice(int count) {
        List<Face> faces = faces(count * FACES);
        return IntStream.range(0, count)
                .mapToObj(die -> new Die(IntStream.range(0, FACES)
                        .mapToObj(side -> faces.get(side * count + die))
                        .toList()))
                .toList();
    }

    /** Shares out faces by the Sainte-Laguë method, after one each for the letters that are not too rare. */
    private List<Face> faces(int count) {
        List<Face> letters = shares.keySet().stream()
                .sorted(Comparator.comparingDouble(this::share).reversed().thenComparing(Face::letters))
                .limit(count)
                .toList();
        List<Face> faces = letters.stream()
                .filter(letter -> share(letter) >= RARE_LETTER)
                .collect(Collectors.toCollection(ArrayList::new));
        while (faces.size() < count) {
            faces.add(Collections.max(
                    letters,
                    Comparator.comparingDouble(
                            letter -> share(letter) / (2 * Collections.frequency(faces, letter) + 1))));
        }
        faces.sort(Comparator.comparingInt(letters::indexOf));
        return faces;
    }

    private double share(Face letter) {
        return shares.getOrDefault(letter, 0.0);
    }
}
