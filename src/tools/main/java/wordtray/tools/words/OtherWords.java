package wordtray.tools.words;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordFile;

/** Builds the word list of each language but English from pinned packages. See {@code docs/word-data.md}. */
public final class OtherWords {
    private static final Pattern VOWEL = Pattern.compile("[aeiouy]");

    private OtherWords() {}

    /** Takes the folder that holds the packages, and the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        for (WordSource source : WordSource.values()) {
            List<Word> words = words(Language.of(source.tag()), source.words(Path.of(arguments[0])));
            try (OutputStream out = Files.newOutputStream(Path.of(arguments[1], source.tag(), "words.txt.gz"))) {
                WordFile.write(words, out);
            }
        }
    }

    static List<Word> words(Language language, Stream<String> source) throws IOException {
        Folding folding = language.folding();
        Set<String> removed = Labels.read(language.tag() + "/removed");
        Predicate<String> offensive = Pattern.compile(String.join("|", Labels.read(language.tag() + "/offensive")))
                .asMatchPredicate();
        Stream<String> kept =
                source.filter(word -> !removed.contains(word)).filter(word -> isPlayable(folding.fold(word), language));
        return Stream.concat(kept, Labels.read(language.tag() + "/added").stream())
                .distinct()
                .sorted()
                .map(word -> new Word(word, Tier.EVERYDAY, offensive.test(folding.fold(word))))
                .toList();
    }

    /** Text without a vowel is an abbreviation or a noise. */
    private static boolean isPlayable(String folded, Language language) {
        return folded.length() > 1
                && language.canSpell(folded)
                && VOWEL.matcher(folded).find();
    }
}
