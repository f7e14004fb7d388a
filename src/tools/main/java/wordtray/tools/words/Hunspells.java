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

/** Expands a spelling dictionary with Lucene's Hunspell. */
final class Hunspells {
    private static final String SPARE_FLAG = "60000";

    private Hunspells() {}

    /**
     * Each wanted word that the checker accepts, with the shortest entry that it is made from. It makes no
     * compounds.
     */
    static Map<String, String> expand(Download download, String name, Predicate<String> wanted) throws IOException {
        String path = "./usr/share/hunspell/" + name;
        // Lucene expands no entry that may be part of a compound, and takes the flag 0 for "none", which Turkish uses.
        String rules = bytesAsText(download, path + ".aff").replaceAll("(?m)^COMPOUND(BEGIN|MIDDLE|END|FLAG) .*", "");
        String entries = bytesAsText(download, path + ".dic");
        if (rules.contains("FLAG num")) {
            rules = rules.replaceAll("(?m)^SFX 0 ", "SFX " + SPARE_FLAG + " ");
            entries = entries.replaceAll("(?m)(?<=[/,])0(?=,|$)", SPARE_FLAG);
        }
        Dictionary dictionary;
        try {
            dictionary = new Dictionary(
                    new ByteArrayInputStream(rules.getBytes(ISO_8859_1)),
                    List.of(new ByteArrayInputStream(entries.getBytes(ISO_8859_1))),
                    false,
                    SortingStrategy.inMemory());
        } catch (ParseException failure) {
            throw new IOException(name, failure);
        }
        Map<String, String> roots = new HashMap<>();
        new WordFormGenerator(dictionary)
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
        Hunspell checker = new Hunspell(dictionary);
        roots.keySet().removeIf(word -> !checker.spell(word));
        return roots;
    }

    /** Each file names its own encoding, and this one leaves every byte as it is. */
    private static String bytesAsText(Download download, String path) throws IOException {
        return new String(download.stream(path).readAllBytes(), ISO_8859_1);
    }
}
