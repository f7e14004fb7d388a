package wordtray.cli.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wordtray.cli.terminal.Terminal;
import wordtray.frontend.options.LanguageOption;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.Reference;
import wordtray.text.MeaningTexts;
import wordtray.text.Messages;

/** Prints what words mean. */
@Command(
        name = "define",
        header = "Say what some words mean.",
        description = "The exit code is 1 if any has no definition.",
        footer = "%nExample:%n  wordtray-cli define mice quench")
public final class DefineCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "WORD", description = "The words to define.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--unfiltered", description = "Turn off the family filter.")
    private boolean unfiltered;

    @Mixin
    private final LanguageOption language = new LanguageOption();

    public DefineCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Meanings meanings = new Meanings(language.orEnglish());
        List<Definition> definitions =
                words.stream().map(word -> meanings.define(word, !unfiltered)).toList();
        definitions.forEach(this::print);
        return definitions.stream().anyMatch(definition -> definition.senses().isEmpty()) ? 1 : CommandLine.ExitCode.OK;
    }

    private void print(Definition definition) {
        String word = Messages.excerpt(definition.word()).toUpperCase(Locale.ROOT);
        MeaningTexts texts = terminal.messages().meanings();
        boolean defined = !definition.senses().isEmpty();
        if (defined || !definition.grammar().isEmpty()) {
            terminal.line(terminal.paint(Ansi.Style.bold, word)
                    + definition
                            .origin()
                            .map(origin -> ", " + texts.origin(origin))
                            .orElse(""));
            definition
                    .senses()
                    .forEach(sense -> terminal.line("  " + texts.label(sense, definition) + ": " + sense.gloss()));
            if (!defined) {
                terminal.line("  " + texts.grammar(definition));
            } else if (definition.sources().contains(Reference.WIKTIONARY)) {
                terminal.line("  " + texts.sources(definition));
            }
        }
        if (!defined) {
            terminal.tell(terminal.messages().get("where.source", word, texts.absence(definition)));
        }
    }
}
