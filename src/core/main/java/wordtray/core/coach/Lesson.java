package wordtray.core.coach;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What one kind of near miss cost in a round.
 *
 * @param addsS whether these are the endings S and ES, which cost so much that they are a lesson of their own
 * @param example the most valuable of them
 */
public record Lesson(NearMiss.Step step, boolean addsS, int points, NearMiss example) {
    private static final int MOST = 3;

    /** At most three, the costliest first. No missed word counts in two. */
    public static List<Lesson> from(List<NearMiss> misses) {
        return misses.stream()
                .collect(Collectors.groupingBy(
                        miss -> List.of(miss.step(), addsS(miss)), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Lesson::sum)
                .sorted(Comparator.comparingInt(Lesson::points).reversed())
                .limit(MOST)
                .toList();
    }

    private static Lesson sum(List<NearMiss> alike) {
        NearMiss example = Collections.max(
                alike,
                Comparator.comparing((NearMiss miss) -> miss.missed().isEveryday())
                        .thenComparingInt(miss -> miss.missed().points()));
        return new Lesson(
                example.step(),
                addsS(example),
                alike.stream().mapToInt(miss -> miss.missed().points()).sum(),
                example);
    }

    private static boolean addsS(NearMiss miss) {
        return miss.step() == NearMiss.Step.ENDING && miss.added().matches("e?s");
    }
}
