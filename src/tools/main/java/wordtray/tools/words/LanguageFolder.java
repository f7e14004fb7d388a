package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.FilterFile;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.Reading;
import wordtray.lexicon.language.SortedLines;
import wordtray.lexicon.language.WordFile;

/** Writes a language's large files. Each says where its licence is. */
public record LanguageFolder(Path path) {
    private static final String NOTICE = "Changed for Wordtray. licences/credits.txt names the source and its licence.";

    /** The words that were chosen by their frequency go only where that licence applies. */
    void writeWords(Collection<Word> words, Predicate<String> fromFrequency) throws IOException {
        write(
                WordFile.WORDS,
                NOTICE,
                words.stream()
                        .filter(word -> !fromFrequency.test(word.text()))
                        .map(word -> WordFile.line(new Word(word.text(), Tier.OBSCURE, false)))
                        .toList());
        write(
                WordFile.TIERS,
                Frequencies.NOTICE,
                words.stream()
                        .filter(word -> word.tier() != Tier.OBSCURE || fromFrequency.test(word.text()))
                        .map(WordFile::line)
                        .toList());
    }

    void writeFilter(Collection<String> lines) throws IOException {
        write(FilterFile.NAME, NOTICE, lines);
    }

    /** The readings of each folded word. */
    public Map<String, List<Reading>> readForms() throws IOException {
        return readByLetter(Meanings.FORMS).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        word -> word.getValue().stream()
                                .map(item -> Reading.decode(word.getKey(), item))
                                .toList()));
    }

    /** What {@link #writeByLetter} wrote. */
    Map<String, List<String>> readByLetter(String folder) throws IOException {
        Map<String, List<String>> items = new HashMap<>();
        for (Path file : filesOf(path.resolve(folder))) {
            try (Stream<String> lines = SortedLines.read(Files.newInputStream(file))) {
                lines.map(line -> List.of(line.split("\t")))
                        .forEach(fields -> items.put(fields.getFirst(), fields.subList(1, fields.size())));
            }
        }
        return items;
    }

    /** Replaces a folder of {@link Meanings}. Takes the items of each folded word. */
    public void writeByLetter(String folder, Map<String, List<String>> items) throws IOException {
        PathUtils.cleanDirectory(Files.createDirectories(path.resolve(folder)));
        Map<String, List<String>> files = items.entrySet().stream()
                .filter(word -> !word.getValue().isEmpty())
                .collect(Collectors.groupingBy(
                        word -> Meanings.fileOf(folder, word.getKey()),
                        Collectors.mapping(
                                word -> word.getKey() + "\t" + String.join("\t", word.getValue()),
                                Collectors.toList())));
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            write(file.getKey(), NOTICE, file.getValue());
        }
    }

    private void write(String file, String notice, Collection<String> lines) throws IOException {
        SortedLines.write(notice, lines, Files.newOutputStream(path.resolve(file)));
    }

    private static List<Path> filesOf(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
