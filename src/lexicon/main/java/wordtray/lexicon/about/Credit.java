package wordtray.lexicon.about;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.lexicon.language.Language;

/**
 * Something that the game ships and did not write.
 *
 * @param files the texts of its licence, as paths under {@code resources}
 * @param modules how the names of its Java modules begin
 */
public record Credit(
        String name,
        Use use,
        List<Language> languages,
        String licence,
        String notice,
        List<String> files,
        List<String> modules) {

    public enum Use {
        WORDS,
        FORMS,
        TIERS,
        DEFINITIONS,
        FILTER,
        FONT,
        ICONS,
        PICTURES,
        SOFTWARE
    }

    /** Everything in {@code resources/licences/credits.txt}. */
    public static List<Credit> all() {
        return read("licences/credits.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" *\\| *", -1))
                .map(cells -> new Credit(
                        cells[0],
                        Use.valueOf(cells[1].replaceFirst(" .*", "")),
                        Stream.of(cells[1].split(" ")).skip(1).map(Language::of).toList(),
                        cells[2],
                        cells[3],
                        List.of(cells[4].split(" ")),
                        List.of(cells[5].split(" "))))
                .toList();
    }

    /** The text of one of the {@link #files}. */
    public static String read(String file) {
        // The languages' folders are packed beside the class that reads them.
        String resource =
                file.startsWith("languages/") ? file.replace("languages/", "/wordtray/lexicon/language/") : file;
        try (InputStream in = requireNonNull(Credit.class.getResourceAsStream(resource), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String text() {
        return files.stream().map(Credit::read).collect(Collectors.joining("\n\n"));
    }
}
