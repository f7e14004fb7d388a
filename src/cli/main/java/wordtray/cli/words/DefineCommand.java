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
import wordtray.cli.options.LanguageOption;
import wordtray.cli.terminal.Terminal;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Meanings;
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
        if (definition.senses().isEmpty()) {
            terminal.tell(terminal.messages()
                    .get("where.source", word, terminal.messages().games().absence(definition)));
            return;
        }
        terminal.line(terminal.paint(Ansi.Style.bold, word)
                + (definition.origin().isEmpty() ? "" : ", " + definition.origin()));
        definition
                .senses()
                .forEach(sense -> terminal.line(
                        "  " + terminal.messages().games().label(sense, definition) + ": " + sense.gloss()));
    }
}
