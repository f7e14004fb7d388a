package wordtray.tools.words;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import wordtray.core.words.Tier;

/** Sorts words into tiers by how often they are used. {@code docs/word-data.md} gives the rule and its reasons. */
final class TierRule {
    /** From here a word is everyday whatever else is known of it. */
    static final double SURE = 4.5;

    private static final double EVERYDAY = 3.0;
    private static final double EVERYDAY_IF_SHORT = 3.5;
    private static final double UNCOMMON = 2.0;
    private static final double WELL_KNOWN_BASE = 3.5;
    private static final double ABOVE_ITS_KIN = 1.0;
    private static final int SHORT = 3;

    /**
     * What is known of a word.
     *
     * @param zipf how often its letters are met, in any sense
     * @param suspect whether much of that may be a name, or an English word
     * @param bases none if no dictionary can parse it; a stem that is no word ends in a hyphen
     */
    record Evidence(double zipf, boolean suspect, List<String> bases) {}

    private final Function<String, Evidence> evidence;

    /** For each base, how common its commonest form is that is not suspect. */
    private final Map<String, Double> commonestForm = new HashMap<>();

    /** The same for a base itself. */
    private final Map<String, Double> asBase = new HashMap<>();

    /** Takes those words of the list that have been met at all. */
    TierRule(Collection<String> met, Function<String, Evidence> evidence) {
        this.evidence = evidence;
        for (String word : met) {
            Evidence known = evidence.apply(word);
            for (String base : known.suspect() ? List.<String>of() : known.bases()) {
                commonestForm.merge(base, known.zipf(), Math::max);
                if (base.equals(word) || base.endsWith("-")) {
                    asBase.merge(base, known.zipf(), Math::max);
                }
            }
        }
    }

    Tier of(String word) {
        Evidence known = evidence.apply(word);
        if (known.zipf() >= SURE) {
            return Tier.EVERYDAY;
        }
        if (known.bases().isEmpty()) {
            return known.zipf() >= EVERYDAY && !known.suspect() && word.length() > SHORT ? Tier.UNCOMMON : Tier.OBSCURE;
        }
        double zipf =
                known.suspect() ? Math.min(known.zipf(), most(commonestForm, known) + ABOVE_ITS_KIN) : known.zipf();
        if (zipf >= (word.length() > SHORT ? EVERYDAY : EVERYDAY_IF_SHORT)) {
            return Tier.EVERYDAY;
        }
        return zipf >= UNCOMMON || most(asBase, known) >= WELL_KNOWN_BASE ? Tier.UNCOMMON : Tier.OBSCURE;
    }

    private static double most(Map<String, Double> zipfs, Evidence known) {
        return known.bases().stream()
                .mapToDouble(base -> zipfs.getOrDefault(base, 0.0))
                .max()
                .orElse(0);
    }
}
