package wordtray.lexicon.language;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.game.FamilyFilter;
import wordtray.core.words.Folding;

/** The lines of a language's {@link FamilyFilter}: a folded word, a tab and its grade. */
public final class FilterFile {
    public static final String NAME = "filter.txt.xz";

    private static final String GRAVE = "\tgrave";
    private static final String RUDE = "\trude";

    private FilterFile() {}

    public static String line(String word, boolean grave) {
        return word + (grave ? GRAVE : RUDE);
    }

    static FamilyFilter parse(Folding folding, Stream<String> lines) {
        Map<Boolean, List<String>> byGrave = lines.collect(Collectors.partitioningBy(
                line -> line.endsWith(GRAVE),
                Collectors.mapping(line -> line.substring(0, line.indexOf('\t')), Collectors.toList())));
        return new FamilyFilter(folding, byGrave.getOrDefault(true, List.of()), byGrave.getOrDefault(false, List.of()));
    }
}
