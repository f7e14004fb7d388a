package wordtray.data.launch;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.data.code.RoundCode;
import wordtray.data.files.WordListReader;
import wordtray.data.language.Language;
import wordtray.data.text.Wording;

/** The command-line options that say which words count. */
public final class WordOptions {

    @Mixin
    private final LanguageOption language = new LanguageOption();

    @Option(names = "--dictionary", paramLabel = "FILE", description = "Use your own word list.")
    private @Nullable Path dictionary;

    @Option(names = "--unfiltered", description = "Turn off the family filter.")
    private boolean unfiltered;

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            converter = Rules.class,
            description = "house (the default), official or super.")
    private @Nullable RuleSet rules;

    @Option(
            names = "--min-length",
            paramLabel = "N",
            converter = MinLength.class,
            description = "The fewest letters that a word may have.")
    private @Nullable Integer minLength;

    /** A code's language, or else the one that was named, or else English. */
    public Language language(Optional<RoundCode> code) {
        return namedLanguage(code).orElseGet(Language::english);
    }

    Optional<Language> namedLanguage(Optional<RoundCode> code) {
        return code.map(shared -> new Language(shared.language())).or(language::named);
    }

    /** The list that was named, or else the language's own. */
    public Dictionary dictionary(Language language, Consumer<String> warnings) {
        return read(Optional.ofNullable(dictionary), language, warnings);
    }

    /** The same for a game, which also looks for the folder's {@code dictionary.txt}. */
    public Dictionary dictionary(Language language, CurrentFolder folder, Consumer<String> warnings) {
        return read(file(folder), language, warnings);
    }

    boolean changesRules() {
        return unfiltered || rules != null || minLength != null;
    }

    Optional<Path> file(CurrentFolder folder) {
        return Optional.ofNullable(dictionary).or(folder::dictionary);
    }

    private static Dictionary read(Optional<Path> file, Language language, Consumer<String> warnings) {
        return file.map(new WordListReader(language.folding(), warnings)::read).orElseGet(language::loadDictionary);
    }

    public boolean familyFilter() {
        return !unfiltered;
    }

    public RuleSet rules(RuleSet usual) {
        RuleSet chosen = rules == null ? usual : rules;
        return minLength == null ? chosen : chosen.withMinLength(minLength);
    }

    static final class Rules implements ITypeConverter<RuleSet> {
        @Override
        public RuleSet convert(String name) {
            return RuleSet.named(name)
                    .orElseThrow(() -> new TypeConversionException(Wording.say("option.rules", name)));
        }
    }

    static final class MinLength extends WholeNumber {
        MinLength() {
            super(1, 2 * Board.MAX_CELLS);
        }
    }
}
