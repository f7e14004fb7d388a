package wordtray.tools.meanings;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wordtray.tools.words.Labels;

/** Rates senses for the family filter: by how they are used, what they are a kind of, and what they say. */
final class Screen {
    /** The usage domains "disparagement", "ethnic slur", "obscenity" and "street name". */
    private static final Set<String> OFFENSIVE_USAGES = Set.of("n06730109", "n06731706", "n07139048", "n06347907");

    private static final Set<String> ADULT_KINDS = Set.of(
            "n00775604", // sex offence
            "n05521732", // genitals
            "n07503095", // sexual desire
            "v01431486", // copulate
            "n10505025", // prostitute
            "n10277344", // libertine
            "n10438792", // pervert
            "n10055991", // drug user
            "n09654651", // unpleasant person
            "n10618762"); // simpleton

    private record Rule(Rating rating, Pattern pattern) {}

    private final List<Rule> rules;

    /** Takes a file such as {@code en/screen.txt}. */
    Screen(String file) throws IOException {
        rules = Labels.lines(Screen.class, file).stream()
                .map(line -> line.split(" ", 2))
                .map(fields ->
                        new Rule(Rating.valueOf(fields[0]), Pattern.compile("(?iU)\\b(?:" + fields[1] + ")(?!\\w)")))
                .toList();
    }

    /** For a sense of which only the gloss is known. */
    Rating rate(String gloss) {
        return rate(gloss, Set.of(), Set.of());
    }

    /** The usages and the kinds are synsets, each as its part of speech's letter and its offset. */
    Rating rate(String gloss, Set<String> usages, Set<String> kinds) {
        return rules.stream()
                .filter(rule -> rule.pattern().matcher(gloss).find())
                .findFirst()
                .map(Rule::rating)
                .filter(rating -> rating != Rating.ADULT || Collections.disjoint(usages, OFFENSIVE_USAGES))
                .orElseGet(() -> rate(usages, kinds));
    }

    private static Rating rate(Set<String> usages, Set<String> kinds) {
        if (!Collections.disjoint(usages, OFFENSIVE_USAGES)) {
            return Rating.OFFENSIVE;
        }
        return Collections.disjoint(kinds, ADULT_KINDS) ? Rating.CLEAN : Rating.ADULT;
    }
}
