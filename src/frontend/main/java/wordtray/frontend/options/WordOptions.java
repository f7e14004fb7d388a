package wordtray.frontend.options;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;
import wordtray.service.settings.WordOverrides;

/** The command-line options that say which words count. */
public final class WordOptions {

    @Mixin
    private final LanguageOption language = new LanguageOption();

    @Option(names = "--dictionary", paramLabel = "FILE", description = "Use your own word list.")
    private @Nullable Path dictionary;

    @Option(names = "--keep-letters", description = "In your own list, an accented letter is a letter of its own.")
    private boolean keepLetters;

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

    public WordOverrides overrides() {
        return new WordOverrides(
                language.named(),
                Optional.ofNullable(dictionary),
                keepLetters,
                !unfiltered,
                Optional.ofNullable(rules),
                Optional.ofNullable(minLength));
    }

    static final class Rules implements ITypeConverter<RuleSet> {
        @Override
        public RuleSet convert(String name) {
            return RuleSet.named(name).orElseThrow(() -> Commands.refusal("option.rules", name));
        }
    }

    static final class MinLength extends WholeNumber {
        MinLength() {
            super(1, 2 * Board.MAX_CELLS);
        }
    }
}
