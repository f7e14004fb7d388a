package wordtray.cli.boards;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.DailyBoards;
import wordtray.core.game.GameOptions;
import wordtray.frontend.options.Commands;
import wordtray.frontend.options.DealOptions;
import wordtray.frontend.options.WholeNumber;
import wordtray.frontend.options.WordOptions;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.BoardOverrides;
import wordtray.text.Messages;

/** Prints raw rolls, or the boards that hold some targets. */
@Command(
        name = "deal",
        header = "Print rolls of the dice, one on each line.",
        description =
                "No roll is shaken again for having few words. Without --targets, --language is the only option about"
                        + " words that counts.",
        footer = "%nExample:%n  wordtray-cli deal --game big --count 10 --seed 7%n"
                + "  wordtray-cli deal --daily 2027-01-01")
public final class DealCommand implements Callable<Integer> {
    enum Format {
        PLAIN,
        JSON
    }

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "With --targets: plain (the default) or json.")
    private Format format = Format.PLAIN;

    @Spec
    private CommandSpec spec;

    @Option(names = "--count", paramLabel = "N", converter = Count.class, description = "How many (1 by default).")
    private int count = 1;

    @Option(
            names = "--daily",
            paramLabel = "DATE",
            converter = Day.class,
            description = "Print the daily board of a date, such as 2027-01-01, and of the days after it with --count.")
    private @Nullable LocalDate daily;

    @Mixin
    private final TargetsOption targets = new TargetsOption();

    @Mixin
    private final DealOptions dealOptions = new DealOptions();

    @Mixin
    private final WordOptions wordOptions = new WordOptions();

    public DealCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Optional<Path> file = targets.file();
        BoardOverrides deal = dealOptions.overrides();
        if (file.isPresent()) {
            BoardSource.Laid laid = new BoardSource(terminal, deal, wordOptions.overrides()).cover(file.get(), false);
            if (format == Format.JSON) {
                Json.print(terminal, json -> TargetJson.write(laid, json));
            } else {
                laid.games()
                        .forEach(game ->
                                terminal.line(BoardWriter.line(game.solved().board())));
            }
            return laid.whole() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.USAGE;
        }
        if (format == Format.JSON) {
            throw new ParameterException(spec.commandLine(), terminal.messages().get("targets.json"));
        }
        Language language = wordOptions.overrides().languageFor(deal.code());
        (daily == null ? rolls(language, deal) : days(language, deal, daily))
                .limit(count)
                .map(BoardWriter::line)
                .forEachOrdered(terminal::line);
        return CommandLine.ExitCode.OK;
    }

    private Stream<Board> rolls(Language language, BoardOverrides deal) {
        DiceSet dice = deal.readDiceSet(language, language.folding(), terminal::remark)
                .orElseGet(() -> GameOptions.classic(language).dice());
        RandomGenerator random = deal.random();
        return Stream.concat(
                deal.firstBoard(language.folding()).stream(),
                Stream.generate(() -> dice.shake(random).board()));
    }

    private Stream<Board> days(Language language, BoardOverrides deal, LocalDate first) {
        if (!deal.equals(BoardOverrides.NONE)) {
            throw new ParameterException(
                    spec.commandLine(),
                    terminal.messages()
                            .get("option.either", "--daily", terminal.messages().get("deal.otherSources")));
        }
        DailyBoards boards = language.dailyBoards();
        return first.datesUntil(LocalDate.MAX).map(day -> boards.roll(day).board());
    }

    static final class Day implements ITypeConverter<LocalDate> {
        @Override
        public LocalDate convert(String text) {
            try {
                return LocalDate.parse(text);
            } catch (DateTimeParseException _) {
                throw Commands.refusal("option.day", Messages.excerpt(text));
            }
        }
    }

    static final class Count extends WholeNumber {
        Count() {
            super(0, Integer.MAX_VALUE);
        }
    }
}
