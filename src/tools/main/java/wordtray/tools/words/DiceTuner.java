package wordtray.tools.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Richness;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;

/** Mends dice that fall poorly, as those of a large alphabet do. Every letter keeps at least one face. */
final class DiceTuner {
    private static final int FACES = 6;
    private static final int ROLLS = 1500;
    private static final int MOST_CHANGES = 2000;

    /** A little more than a fair roll needs, since these rolls are only a sample. */
    private static final int WANTED = Richness.FAIR.everydayWords() + 4;

    private final Solver solver;

    DiceTuner(Dictionary words) {
        solver = new Solver(words, RuleSet.HOUSE);
    }

    /** Changes one face at a time, and keeps each change that helps, until the median roll is good enough. */
    List<Die> tune(List<Die> dice) {
        RandomGenerator random = new SeededRandom(2);
        List<Face> faces = dice.stream().flatMap(die -> die.faces().stream()).toList();
        int[] counts = counts(faces);
        for (int change = 0; change < MOST_CHANGES && counts[ROLLS / 2] < WANTED; change++) {
            List<Face> other = new ArrayList<>(faces);
            Face lost = other.set(random.nextInt(faces.size()), faces.get(random.nextInt(faces.size())));
            if (Collections.frequency(other, lost) > 0 && worth(counts(other)) > worth(counts)) {
                faces = other;
                counts = counts(other);
            }
        }
        return dice(faces);
    }

    static List<Die> dice(List<Face> faces) {
        return IntStream.range(0, faces.size() / FACES)
                .mapToObj(die -> new Die(faces.subList(die * FACES, (die + 1) * FACES)))
                .toList();
    }

    /** A very rich roll does not make up for a poor one. */
    private static int worth(int[] counts) {
        return IntStream.of(counts).map(count -> Math.min(count, 2 * WANTED)).sum();
    }

    /** The everyday words of each roll, in ascending order. */
    private int[] counts(List<Face> faces) {
        DiceSet set = new DiceSet("", dice(faces));
        RandomGenerator random = new SeededRandom(3);
        return IntStream.range(0, ROLLS)
                .map(_ -> (int) solver.solve(set.shake(random).board()).stream()
                        .filter(Answer::isEveryday)
                        .count())
                .sorted()
                .toArray();
    }
}
