package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Reference;

/**
 * Measures each language's words, and prints a row of the table in {@code docs/word-data.md}. It also writes the
 * everyday words in the order to read them in, and the picture names that fall short.
 */
public final class WordReport {
    private WordReport() {}

    /** Takes the folder that holds the packages, a folder to write to, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        PictureNames pictures = new PictureNames(Path.of(arguments[0]));
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (String tag : arguments.length > 2 ? List.of(arguments).subList(2, arguments.length) : Language.tags()) {
            report(Language.of(tag), pictures, folder);
        }
    }

    private static void report(Language language, PictureNames pictures, Path folder) throws IOException {
        Dictionary words = language.loadDictionary();
        Occurrences occurrences = Occurrences.of(language, words);
        Files.write(
                folder.resolve(language.tag() + "-everyday.txt"),
                occurrences.everyday().stream()
                        .map(word -> occurrences.of(word) + "\t" + String.join(" ", words.spellings(word.text())))
                        .toList());
        Map<String, Optional<Tier>> names = new TreeMap<>();
        for (String name : pictures.in(language).values()) {
            String folded = words.folding().fold(name);
            if (language.canSpell(folded) && Preset.CLASSIC.rules().isLongEnough(folded)) {
                names.put(name, words.find(folded).map(Word::tier));
            }
        }
        List<String> refused = namesWith(names, Optional.empty());
        List<String> obscure = namesWith(names, Optional.of(Tier.OBSCURE));
        Files.write(
                folder.resolve(language.tag() + "-pictures.txt"),
                List.of("refused: " + String.join(" ", refused), "obscure: " + String.join(" ", obscure)));
        Set<String> defined = new LanguageFolder(Path.of("resources/languages", language.tag()))
                .readByLetter(Reference.WORDTRAY.folder())
                .keySet();
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,d | %d | %.1f%% | %.1f%% | %.1f%% |%n",
                language.name(),
                words.size(),
                words.words().filter(word -> word.tier() == Tier.EVERYDAY).count(),
                names.size(),
                100.0 * (names.size() - refused.size()) / names.size(),
                100.0 * obscure.size() / names.size(),
                100 * occurrences.share(word -> defined.contains(word.text())));
    }

    private static List<String> namesWith(Map<String, Optional<Tier>> names, Optional<Tier> tier) {
        return names.keySet().stream()
                .filter(name -> tier.equals(names.get(name)))
                .toList();
    }
}
