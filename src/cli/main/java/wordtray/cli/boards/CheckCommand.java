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
import wordtray.data.files.BoardReader;
import wordtray.data.language.Language;
import wordtray.data.launch.WordOptions;
import wordtray.data.text.Wording;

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
    private final WordOptions words = new WordOptions();

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Language language = words.language(Optional.empty());
        RuleSet rules = words.rules(RuleSet.HOUSE);
        Referee referee = new Referee(
                new BoardReader(language.folding()).read(board), rules, words.dictionary(language, terminal::tell));
        for (String entry : entries) {
            Ruling ruling = referee.judge(entry.strip());
            terminal.line(Wording.printable(ruling.word()) + "\t" + ruling.points() + "\t"
                    + Wording.reason(ruling.verdict(), rules));
        }
    }
}
