package wordtray.core.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.board.Cell;

class DiceSetTest {

    private static final DiceSet DICE = new DiceSet(
            "test",
            Stream.of("ABCDEF", "GHIJKL", "MNOPQuR", "STUVWX")
                    .map(faces -> new Die(Drawn.faces(faces)))
                    .toList());

    @Property(seed = "1")
    void everyDieLandsOnceAndShowsItsOwnFace(@ForAll long seed) {
        Roll roll = DICE.shake(new SeededRandom(seed));

        assertThat(roll.dice()).containsExactlyInAnyOrderElementsOf(DICE.dice());
        for (int cell = 0; cell < 4; cell++) {
            assertThat(roll.dice().get(cell).faces())
                    .contains(roll.board().faces().get(cell));
        }
    }

    @Test
    void everyArrangementIsEquallyLikely() {
        SeededRandom random = new SeededRandom(7);
        assertUniformOver24(_ -> DICE.shake(random).dice());
    }

    @Test
    void everyFaceIsEquallyLikelyInEveryCellEvenFromNeighbouringSeeds() {
        for (Cell cell : Drawn.board("AA/AA").cells()) {
            assertUniformOver24(
                    seed -> DICE.shake(new SeededRandom(seed)).board().face(cell));
        }
    }

    @Test
    void randomLettersAreEquallyLikely() {
        DiceSet letters = DiceSet.random(3, Drawn.faces("ABCDEFGHIJKLMNOPQuRSTUVWX"));
        SeededRandom random = new SeededRandom(7);
        assertUniformOver24(_ -> letters.shake(random).board().faces().getLast());
    }

    @Test
    void theGeneratorIsSplitMix64() {
        SeededRandom random = new SeededRandom(0);
        assertThat(List.of(random.nextLong(), random.nextLong()))
                .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L);
    }

    /** Pearson's test: a fair source passes 49.7 once in a thousand runs, with 23 degrees of freedom. */
    private static void assertUniformOver24(IntFunction<Object> draw) {
        int expected = 2_000;
        Map<Object, Long> counts = IntStream.range(0, 24 * expected)
                .mapToObj(draw)
                .collect(Collectors.groupingBy(outcome -> outcome, Collectors.counting()));

        assertThat(counts).hasSize(24);
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                        .sum())
                .isLessThan(49.7);
    }
}
