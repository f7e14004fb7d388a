package wordtray.data.game;

import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;
import wordtray.data.language.Language;

/**
 * A dictionary, and what a stored round needs to say which one it was played with.
 *
 * @param version a digest of the words
 */
public record WordList(Source source, String version, Dictionary dictionary) {

    public static WordList bundled(Language language) {
        Dictionary dictionary = language.loadDictionary();
        return new WordList(new Source(language.tag(), language.name()), versionOf(dictionary), dictionary);
    }

    public static WordList own(String name, Dictionary dictionary) {
        String version = versionOf(dictionary);
        return new WordList(Source.ofFile(name, version), version, dictionary);
    }

    boolean isBundled() {
        return !source.isFile();
    }

    private static String versionOf(Dictionary dictionary) {
        return Source.digest(dictionary.words().map(Word::text));
    }
}
