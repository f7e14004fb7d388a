package wordtray.core.coach;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.Predicate;

/**
 * Which words come from which.
 *
 * @param sources for some folded words, the word that each is a form of or is made from
 */
public record Stems(Map<String, String> sources) {
    public static final Stems NONE = new Stems(Map.of());

    /** The word at the root of a word's family, which may be the word itself. */
    public String of(String word) {
        SequencedSet<String> line = new LinkedHashSet<>();
        String next = word;
        while (line.add(next)) {
            next = sources.getOrDefault(next, next);
        }
        // Words that are each said to come from the other must still agree on one stem.
        return Collections.min(
                line.stream().dropWhile(Predicate.not(next::equals)).toList());
    }
}
