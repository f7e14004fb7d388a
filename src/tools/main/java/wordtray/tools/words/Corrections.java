package wordtray.tools.words;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import wordtray.core.words.Tier;

/**
 * What was found by reading a language's words. Each list has words as they are written.
 *
 * @param vocabulary base words that nearly every adult knows, written down by topic
 * @param added other words that the source lacks
 * @param removed what is no word, wherever it comes from
 * @param tiers words that the rule puts in the wrong tier, each with the right one
 */
record Corrections(Set<String> vocabulary, Set<String> added, Set<String> removed, Map<String, Tier> tiers) {
    static Corrections of(String tag) throws IOException {
        Map<String, Tier> tiers = new HashMap<>();
        for (Tier tier : Tier.values()) {
            Labels.read(tag + "/" + tier.name().toLowerCase(Locale.ROOT)).forEach(word -> tiers.put(word, tier));
        }
        Set<String> added = new HashSet<>(Labels.read(tag + "/added"));
        added.addAll(Labels.read(tag + "/pictures"));
        return new Corrections(Labels.read(tag + "/vocabulary"), added, Labels.read(tag + "/removed"), tiers);
    }
}
