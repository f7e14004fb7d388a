package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.ParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;
import org.apache.lucene.analysis.hunspell.WordFormGenerator;

/** A spelling dictionary, as Lucene's Hunspell reads it. */
final class SpellChecker {
    private static final String SPARE_FLAG = "60000";

    private final String rules;
    private final String entries;
    private final Hunspell checker;

    /** Takes the name of the package's two files, such as {@code da_DK}. */
    SpellChecker(Download download, String name) throws IOException {
        String path = "./usr/share/hunspell/" + name;
        String affixes = bytesAsText(download, path + ".aff");
        String stems = bytesAsText(download, path + ".dic");
        // Lucene takes the flag 0 for "none", and Turkish uses it.
        boolean numbered = affixes.contains("FLAG num");
        rules = numbered ? affixes.replaceAll("(?m)^SFX 0 ", "SFX " + SPARE_FLAG + " ") : affixes;
        entries = numbered ? stems.replaceAll("(?m)(?<=[/,])0(?=,|$)", SPARE_FLAG) : stems;
        checker = new Hunspell(parse(rules));
    }

    /** Compounds count too. */
    boolean accepts(String word) {
        return checker.spell(word);
    }

    /** The entries that a word can be made from. */
    List<String> roots(String word) {
        return checker.getRoots(word);
    }

    /** Each wanted word, with the shortest entry that it is made from. It makes no compounds. */
    Map<String, String> expand(Predicate<String> wanted) throws IOException {
        // Lucene expands no entry that may be part of a compound.
        Dictionary simple = parse(rules.replaceAll("(?m)^COMPOUND(BEGIN|MIDDLE|END|FLAG) .*", ""));
        Map<String, String> roots = new HashMap<>();
        new WordFormGenerator(simple)
                .generateAllSimpleWords(
                        form -> {
                            if (wanted.test(form.getWord())) {
                                roots.merge(
                                        form.getWord(),
                                        form.getDictEntry().getStem(),
                                        (one, other) -> other.length() < one.length() ? other : one);
                            }
                        },
                        () -> {});
        Hunspell simpleChecker = new Hunspell(simple);
        roots.keySet().removeIf(word -> !simpleChecker.spell(word));
        return roots;
    }

    private Dictionary parse(String affixes) throws IOException {
        try {
            return new Dictionary(
                    new ByteArrayInputStream(affixes.getBytes(ISO_8859_1)),
                    List.of(new ByteArrayInputStream(entries.getBytes(ISO_8859_1))),
                    false,
                    SortingStrategy.inMemory());
        } catch (ParseException failure) {
            throw new IOException(failure);
        }
    }

    /** Each file names its own encoding, and this one leaves every byte as it is. */
    private static String bytesAsText(Download download, String path) throws IOException {
        return new String(download.stream(path).readAllBytes(), ISO_8859_1);
    }
}
