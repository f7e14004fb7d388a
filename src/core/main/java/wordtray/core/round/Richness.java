package wordtray.core.round;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * How choosy a deal is. The dice are always shaken fairly, and only whole rolls are passed over.
 *
 * @param shakes the rolls to take the best of
 * @param everydayWords the fewest that will do
 */
public record Richness(String name, int shakes, int everydayWords) {
    public static final Richness FAIR = new Richness("fair", 1, 20);
    public static final Richness ANY = new Richness("any", 1, 0);
    public static final Richness RICH = new Richness("rich", 20, FAIR.everydayWords);
    public static final Richness DAILY = new Richness("daily", 1, 60);

    public static Optional<Richness> named(String name) {
        return Stream.of(FAIR, ANY, RICH, DAILY)
                .filter(richness -> richness.name.equals(name))
                .findFirst();
    }
}
