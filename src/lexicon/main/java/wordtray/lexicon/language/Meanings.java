package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import wordtray.core.words.Folding;

/**
 * A language's definitions. They are kept in one sorted file for each first letter, which is read only as far as the
 * word that is asked for, so they cost neither start-up time nor memory.
 */
public final class Meanings {
    private final Language language;

    public Meanings(Language language) {
        this.language = language;
    }

    /** The file that holds a folded word: gzipped lines of a word and its senses, with tabs between. */
    public static String fileOf(String word) {
        return "meanings/" + Character.toString(word.codePointAt(0)) + ".txt.gz";
    }

    /** Takes text in any case. It reads a file, so it belongs in the background. */
    public Definition define(String text, boolean familyFilter) {
        String word = language.folding().fold(text.strip());
        List<Sense> all = Folding.isSpellable(word) ? find(word) : List.of();
        List<Sense> shown = all.stream()
                .filter(sense -> !(familyFilter && sense.offensive()))
                .toList();
        boolean filtered = shown.size() < all.size();
        Definition.Absence otherwise =
                language.hasMeanings() ? Definition.Absence.UNKNOWN : Definition.Absence.NONE_IN_LANGUAGE;
        return new Definition(
                word,
                shown.stream().limit(Definition.MAX_SENSES).toList(),
                filtered ? Definition.Absence.FILTERED : otherwise);
    }

    private List<Sense> find(String word) {
        String start = word + "\t";
        try (InputStream file = language.open(fileOf(word));
                BufferedReader lines =
                        new BufferedReader(new InputStreamReader(new GZIPInputStream(file, 1 << 14), UTF_8))) {
            return lines.lines()
                    .dropWhile(line -> line.compareTo(start) < 0)
                    .findFirst()
                    .filter(line -> line.startsWith(start))
                    .map(line -> Stream.of(line.split("\t"))
                            .skip(1)
                            .map(Sense::decode)
                            .toList())
                    .orElse(List.of());
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
