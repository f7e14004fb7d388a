package wordtray.service.settings;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.core.game.ShareCode;
import wordtray.core.rules.RuleSet;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.WordListReader;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;

/** What a command line says about which words count. */
public record WordOverrides(
        Optional<Language> language,
        Optional<Path> dictionary,
        boolean keepLetters,
        boolean familyFilter,
        Optional<RuleSet> rules,
        Optional<Integer> minLength) {
    public static final WordOverrides NONE =
            new WordOverrides(Optional.empty(), Optional.empty(), false, true, Optional.empty(), Optional.empty());

    /** For output that a program may read, which is the same on every machine: a code's, or as named, or English. */
    public Language languageFor(Optional<ShareCode> code) {
        return code.map(shared -> Language.of(shared.language()))
                .or(() -> language)
                .orElseGet(Language::english);
    }

    public RuleSet applyTo(RuleSet usual) {
        RuleSet chosen = rules.orElse(usual);
        return minLength.map(chosen::withMinLength).orElse(chosen);
    }

    /** These, with a folder's {@code dictionary.txt} if no list is named. */
    public WordOverrides in(Path folder, Consumer<Remark> remarks) {
        return new WordOverrides(
                language,
                dictionary.or(() -> Overrides.find(folder, "dictionary.txt", remarks)),
                keepLetters,
                familyFilter,
                rules,
                minLength);
    }

    /** The list that was named, if one was. */
    @Blocking
    public Optional<Dictionary> read(Language of, Consumer<Remark> remarks) {
        return dictionary.map(file -> (keepLetters
                        ? WordListReader.keepingLetters(remarks)
                        : new WordListReader(of.folding(), remarks))
                .read(file));
    }

    boolean changesRules() {
        return !familyFilter || rules.isPresent() || minLength.isPresent();
    }
}
