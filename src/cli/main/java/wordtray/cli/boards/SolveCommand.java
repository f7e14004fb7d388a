package wordtray.cli.boards;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wordtray.cli.terminal.Format;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.game.ShareCode;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.frontend.options.WordOptions;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.WordOverrides;

/** Lists every word of a board, or the totals of many boards. */
@Command(
        name = "solve",
        header = "List every word on a board.",
        footer = {
            "%nExamples:",
            "  wordtray-cli solve YATR/PHNE/XCEY/SVLQ",
            "  wordtray-cli solve --file board.txt --format json",
            "  wordtray-cli deal --count 1000 | wordtray-cli solve --batch"
        })
public final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "BOARD", description = "Rows between slashes or spaces.")
    private List<String> rows = new ArrayList<>();

    @Option(names = "--file", paramLabel = "FILE", description = "Read the board from a file.")
    private @Nullable Path file;

    @Option(names = "--code", paramLabel = "CODE", description = "Take the board and the rules from a friend's code.")
    private @Nullable String code;

    @Option(names = "--batch", description = "Read a board from each line of input, and print its totals.")
    private boolean batch;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    private Format format = Format.TABLE;

    @Mixin
    private final WordOptions wordOptions = new WordOptions();

    public SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (Stream.of(!rows.isEmpty(), file != null, code != null, batch)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new ParameterException(spec.commandLine(), terminal.messages().get("solve.oneSource"));
        }
        if (batch && format != Format.TABLE) {
            throw new ParameterException(spec.commandLine(), terminal.messages().get("solve.batchFormat"));
        }
        WordOverrides words = wordOptions.overrides();
        Optional<ShareCode> shared = Optional.ofNullable(code).map(Codes::read);
        Language language = words.languageFor(shared);
        RuleSet rules = words.applyTo(shared.map(ShareCode::rules).orElse(RuleSet.HOUSE));
        Dictionary dictionary = terminal.words(words, language);
        BoardReader reader = new BoardReader(dictionary.folding(), terminal::remark);
        if (batch) {
            Solver solver = new Solver(dictionary, rules);
            return new Batch(terminal, reader, () -> solver.scorer(words.familyFilter())).run();
        }
        Board board = shared.map(ShareCode::board)
                .orElseGet(() -> file == null ? reader.read(String.join(" ", rows)) : reader.read(file));
        new Solution(new SolvedBoard(board, rules, dictionary, words.familyFilter())).print(format, terminal);
        return CommandLine.ExitCode.OK;
    }
}
