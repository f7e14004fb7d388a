package wordtray.cli.boards;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Terminal;
import wordtray.core.game.Game;
import wordtray.frontend.options.Commands;
import wordtray.frontend.options.DealOptions;
import wordtray.frontend.options.WholeNumber;
import wordtray.frontend.options.WordOptions;
import wordtray.lexicon.files.Progress;
import wordtray.print.Handout;
import wordtray.print.Paper;
import wordtray.print.PrintOptions;
import wordtray.service.settings.BoardOverrides;
import wordtray.text.Messages;

/** Writes boards to a PDF. */
@Command(
        name = "print",
        header = "Make a PDF of boards, with an answer key.",
        description = "If a target cannot be laid, the rest are still printed, and the exit code is 2.",
        footer = "%nExample:%n  wordtray-cli print --targets week-12.txt --clues --out week-12.pdf%n"
                + "  wordtray-cli print --count 12 --per-page 4 --out boards.pdf")
public final class PrintCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The PDF to write.")
    private Path out = Path.of("");

    @Mixin
    private final TargetsOption targets = new TargetsOption();

    @Option(names = "--clues", description = "Give each target your own clue, or else one from its meaning.")
    private boolean clues;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Count.class,
            description = "How many boards (by default a page of them, or just the one that you give).")
    private @Nullable Integer count;

    @Option(
            names = "--per-page",
            paramLabel = "N",
            converter = PerPage.class,
            description = "1, 2 (the default), 4 or 6.")
    private int perPage = PrintOptions.USUAL_PER_PAGE;

    @Option(
            names = "--paper",
            paramLabel = "PAPER",
            converter = Papers.class,
            description = "a4 or letter (by default, your region's).")
    private @Nullable Paper paper;

    @Option(names = "--no-key", description = "Leave out the answers.")
    private boolean noKey;

    @Option(names = "--title", paramLabel = "TEXT", description = "The heading of each page.")
    private @Nullable String title;

    @Mixin
    private final DealOptions dealOptions = new DealOptions();

    @Mixin
    private final WordOptions wordOptions = new WordOptions();

    public PrintCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Optional<Path> file = targets.file();
        BoardOverrides boards = dealOptions.overrides();
        BoardSource source = new BoardSource(terminal, boards, wordOptions.overrides());
        int usualCount = boards.board().isPresent() || boards.code().isPresent() ? 1 : perPage;
        Optional<BoardSource.Laid> laid = file.map(list -> source.cover(list, clues));
        List<Game> games = laid.map(BoardSource.Laid::games)
                .orElseGet(() -> source.shakes()
                        .limit(count == null ? usualCount : count)
                        .toList());
        if (!games.isEmpty()) {
            write(games);
        }
        return laid.map(BoardSource.Laid::whole).orElse(true) ? CommandLine.ExitCode.OK : CommandLine.ExitCode.USAGE;
    }

    private void write(List<Game> games) {
        Messages messages = terminal.messages();
        PrintOptions options = new PrintOptions(
                Objects.requireNonNullElse(title, messages.get("print.usualTitle")),
                Objects.requireNonNullElse(
                        paper, Paper.usualIn(terminal.environment().locale())),
                perPage,
                !noKey);
        Handout handout = Handout.of(games, options, messages, Progress.UNWATCHED);
        handout.save(out, Progress.UNWATCHED);
        terminal.line(messages.get("print.done", out, games.size(), handout.pageCount()));
    }

    static final class Count extends WholeNumber {
        Count() {
            super(1, PrintOptions.MOST_BOARDS);
        }
    }

    static final class PerPage implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return PrintOptions.PER_PAGE.stream()
                    .filter(number -> number.toString().equals(text))
                    .findFirst()
                    .orElseThrow(() -> Commands.refusal("option.perPage", Messages.excerpt(text)));
        }
    }

    static final class Papers implements ITypeConverter<Paper> {
        @Override
        public Paper convert(String text) {
            return Stream.of(Paper.values())
                    .filter(paper -> paper.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> Commands.refusal("option.paper", Messages.excerpt(text)));
        }
    }
}
