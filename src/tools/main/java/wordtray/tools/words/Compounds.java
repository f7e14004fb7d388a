package wordtray.tools.words;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows the words that are two others joined, as the Germanic languages make them at will. */
final class Compounds {
    private static final int SHORTEST_PART = 3;

    /** Shorter words fall into two parts by chance. */
    private static final int SHORTEST_WHOLE = 8;

    private final Set<String> parts;

    Compounds(Stream<String> parts) {
        this.parts = parts.map(part -> part.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    }

    boolean has(String word) {
        String small = word.toLowerCase(Locale.ROOT);
        return !parts.isEmpty()
                && small.length() >= SHORTEST_WHOLE
                && IntStream.rangeClosed(SHORTEST_PART, small.length() - SHORTEST_PART)
                        .anyMatch(split ->
                                parts.contains(small.substring(split)) && isFirstPart(small.substring(0, split)));
    }

    /** An S may link the two. */
    private boolean isFirstPart(String start) {
        return parts.contains(start) || (start.endsWith("s") && parts.contains(start.substring(0, start.length() - 1)));
    }
}
