package wordtray.core.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The hints that a player has taken.
 *
 * @param asked the word that each was about, in order; each hint about a word says more than the one before
 */
public record Hints(List<String> asked) {
    public static final Hints NONE = new Hints(List.of());

    public Hints {
        asked = List.copyOf(asked);
    }

    public int about(String word) {
        return Collections.frequency(asked, word);
    }

    /** These hints and one more about a word. */
    public Hints ask(String word) {
        return new Hints(Stream.concat(asked.stream(), Stream.of(word)).toList());
    }
}
