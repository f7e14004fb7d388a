package wordtray.lexicon.language;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import wordtray.core.words.Dictionary;

/** The step of the build that turns each language's {@code words.txt.gz} into {@link PackedWords}. */
public final class WordPacker {
    private WordPacker() {}

    /** Takes the folder of languages, the folder that they are built into, and the class file that does the packing. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : Language.tags()) {
            Path list = Path.of(arguments[0], tag, "words.txt.gz");
            Path packed = Path.of(arguments[1], tag, PackedWords.FILE);
            boolean stale = Stream.of(list, list.resolveSibling("language.properties"), Path.of(arguments[2]))
                    .anyMatch(source ->
                            source.toFile().lastModified() > packed.toFile().lastModified());
            // A new language has no list until the tools, which need this module, have made it.
            if (stale && Files.exists(list)) {
                try (InputStream in = Files.newInputStream(list)) {
                    PackedWords.of(Dictionary.ofSpellings(Language.of(tag).folding(), WordFile.read(in)))
                            .write(packed);
                }
            }
        }
    }
}
