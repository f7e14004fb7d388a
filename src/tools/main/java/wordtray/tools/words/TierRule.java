package wordtray.tools.words;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import wordtray.core.words.Tier;

/** Sorts words into tiers by how often they are used. {@code docs/word-data.md} gives the rule and its reasons. */
final class TierRule {
    /** From here a word's frequency is its own, whatever else has the same letters. */
    static final double SURE = 4.5;

    private static final double EVERYDAY = 3.0;
    private static final double EVERYDAY_IF_SHORT = 3.5;
    private static final double EVERYDAY_IF_UNPARSED = 4.0;
    private static final double UNCOMMON = 2.0;
    private static final double WELL_KNOWN_BASE = 3.0;
    private static final double ABOVE_ITS_KIN = 1.0;
    private static final int SHORT = 3;

    /** How much of a word's frequency may belong to something else that is spelt the same. */
    enum Doubt {
        NONE,
        /** It is also a well-known name, or is commoner in English. */
        SOME,
        /** It is so much commoner in English that quotations would explain it. */
        ALL
    }

    /**
     * What is known of a word.
     *
     * @param zipf how often its letters are met, in any sense
     * @param bases none if no dictionary can parse it; a stem that is no word ends in a hyphen
     */
    record Evidence(double zipf, Doubt doubt, List<String> bases) {}

    private final Function<String, Evidence> evidence;
    private final Set<String> vocabulary;

    /** For each base, how common its commonest form is that is not in doubt. */
    private final Map<String, Double> commonestForm = new HashMap<>();

    /** For each base, how common it is as a word of its own. */
    private final Map<String, Double> asBase = new HashMap<>();

    /** Takes those words of the list that have been met at all, and the bases that everyone is known to know. */
    TierRule(Collection<String> met, Set<String> vocabulary, Function<String, Evidence> evidence) {
        this.evidence = evidence;
        this.vocabulary = vocabulary;
        for (String word : met) {
            Evidence known = evidence.apply(word);
            for (String base : known.doubt() == Doubt.NONE ? known.bases() : List.<String>of()) {
                commonestForm.merge(base, known.zipf(), Math::max);
                if (base.equals(word) || base.endsWith("-")) {
                    asBase.merge(base, known.zipf(), Math::max);
                }
            }
        }
        for (String word : vocabulary) {
            asBase.put(word, SURE);
            evidence.apply(word).bases().stream()
                    .filter(base -> base.endsWith("-"))
                    .forEach(stem -> asBase.put(stem, SURE));
        }
    }

    Tier of(String word) {
        Evidence known = evidence.apply(word);
        if (known.zipf() >= SURE || vocabulary.contains(word)) {
            return Tier.EVERYDAY;
        }
        double zipf = known.doubt() == Doubt.NONE
                ? known.zipf()
                : Math.min(known.zipf(), most(commonestForm, known) + ABOVE_ITS_KIN);
        if (zipf >= everydayFrom(word, known)) {
            return Tier.EVERYDAY;
        }
        boolean sharedButUsed = known.doubt() == Doubt.SOME && known.zipf() >= EVERYDAY;
        boolean usedInOtherForms = commonestForm.getOrDefault(word, 0.0) >= UNCOMMON;
        return zipf >= UNCOMMON || sharedButUsed || usedInOtherForms || most(asBase, known) >= WELL_KNOWN_BASE
                ? Tier.UNCOMMON
                : Tier.OBSCURE;
    }

    private static double everydayFrom(String word, Evidence known) {
        if (known.bases().isEmpty()) {
            return EVERYDAY_IF_UNPARSED;
        }
        return word.length() > SHORT ? EVERYDAY : EVERYDAY_IF_SHORT;
    }

    private static double most(Map<String, Double> zipfs, Evidence known) {
        return known.bases().stream()
                .mapToDouble(base -> zipfs.getOrDefault(base, 0.0))
                .max()
                .orElse(0);
    }
}
