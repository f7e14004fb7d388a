package wordtray.tools.words;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which words to flag: the suspects and their inflections, less those known to be innocent. */
final class FamilyFilter {

    private FamilyFilter() {}

    static Set<String> flagged(Set<String> suspects, Set<String> innocent) {
        return suspects.stream()
                .filter(word -> !innocent.contains(word))
                .flatMap(FamilyFilter::forms)
                .filter(word -> !innocent.contains(word))
                .collect(Collectors.toSet());
    }

    /** More forms than English has. Those that are no words never meet the list, and so do no harm. */
    private static Stream<String> forms(String word) {
        String stem = word.substring(0, word.length() - 1);
        String last = word.substring(stem.length());
        Stream<String> changed = switch (last) {
            case "e" -> Stream.of("ed", "ing").map(stem::concat);
            case "y" -> Stream.of("ies", "ied", "ier", "iest").map(stem::concat);
            default -> Stream.of("ed", "ing").map((word + last)::concat);
        };
        return Stream.concat(Stream.of("", "s", "es", "ed", "ing").map(word::concat), changed);
    }
}
