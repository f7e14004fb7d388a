package wordtray.lexicon.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wordtray.lexicon.files.Progress;

/** The step of the build that turns the English words into {@link PackedWords}. */
public final class WordPacker {
    private WordPacker() {}

    /** Takes the folder that the languages are built into. */
    public static void main(String[] arguments) throws IOException {
        Language english = Language.english();
        Files.write(
                Path.of(arguments[0], english.tag(), PackedWords.FILE),
                english.pack(Progress.UNWATCHED).toBytes());
    }
}
