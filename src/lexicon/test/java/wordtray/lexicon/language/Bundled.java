package wordtray.lexicon.language;

import java.nio.file.Path;
import wordtray.core.game.WordList;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.Progress;

/** The bundled words, from a cache that the tests of every module share. */
public final class Bundled {
    private static final WordCache CACHE = new WordCache(() -> Path.of("../../target/word-cache"));

    private Bundled() {}

    static WordList list(String tag) {
        return CACHE.load(Language.of(tag), Progress.UNWATCHED);
    }

    public static Dictionary words(String tag) {
        return list(tag).dictionary();
    }
}
