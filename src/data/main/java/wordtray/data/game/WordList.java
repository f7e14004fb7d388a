package wordtray.data.game;

import java.util.Optional;
import wordtray.core.craft.DiceMaker;
import wordtray.core.dice.DiceSet;
import wordtray.core.words.Dictionary;
import wordtray.data.language.Language;
import wordtray.data.language.PackedWords;

/**
 * A dictionary, and what a stored round needs to say which one it was played with.
 *
 * @param version a digest of the words
 * @param diceMaker only a player's own list has one, since a language's dice suit its words
 */
public record WordList(Source source, String version, Dictionary dictionary, Optional<DiceMaker> diceMaker) {

    public static WordList bundled(Language language) {
        PackedWords words = language.loadWords();
        return new WordList(
                new Source(language.tag(), language.name()), words.version(), words.dictionary(), Optional.empty());
    }

    public static WordList own(String name, Dictionary dictionary) {
        String version = PackedWords.of(dictionary).version();
        return new WordList(Source.ofFile(name, version), version, dictionary, Optional.of(new DiceMaker(dictionary)));
    }

    /** A language's dice, or as many made for these words if they are in another alphabet. */
    public DiceSet suit(DiceSet dice) {
        return diceMaker
                .filter(maker -> !maker.suits(dice))
                .map(maker -> new DiceSet(dice.name(), maker.dice(dice.dice().size())))
                .orElse(dice);
    }

    boolean isBundled() {
        return !source.isFile();
    }
}
