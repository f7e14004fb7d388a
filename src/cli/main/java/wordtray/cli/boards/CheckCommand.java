package wordtray.cli.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wordtray.cli.terminal.Terminal;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.frontend.options.WordOptions;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.WordOverrides;
import wordtray.text.Messages;

/** Judges words as a round would, repeats included. */
@Command(
        name = "check",
        header = "Say what some words score on a board.",
        description = "Prints each word, its points, and the reason for a 0, with tabs between.",
        footer = "%nExample:%n  wordtray-cli check YATR/PHNE/XCEY/SVLQ trench chaps")
public final class CheckCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "BOARD", description = "Rows between slashes.")
    private String board = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "WORD", description = "The words to check.")
    private List<String> entries = new ArrayList<>();

    @Mixin
    private final WordOptions wordOptions = new WordOptions();

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        WordOverrides words = wordOptions.overrides();
        Language language = words.languageFor(Optional.empty());
        RuleSet rules = words.applyTo(RuleSet.HOUSE);
        Dictionary dictionary = terminal.words(words, language);
        Referee referee =
                new Referee(new BoardReader(dictionary.folding(), terminal::remark).read(board), rules, dictionary);
        for (String entry : entries) {
            Ruling ruling = referee.judge(entry.strip());
            terminal.line(Messages.printable(ruling.word()) + "\t" + ruling.points() + "\t"
                    + terminal.messages().games().reason(ruling.verdict(), rules));
        }
    }
}
