package wordtray.cli.boards;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.daily.DailyBoards;
import wordtray.core.dice.DiceSet;
import wordtray.data.files.BoardWriter;
import wordtray.data.game.GameOptions;
import wordtray.data.language.Language;
import wordtray.data.launch.DealOptions;
import wordtray.data.launch.WholeNumber;
import wordtray.data.launch.WordOptions;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** Prints raw rolls. */
@Command(
        name = "deal",
        header = "Print rolls of the dice, one on each line.",
        description =
                "No roll is shaken again for having few words. Of the options about words, only --language counts.",
        footer = "%nExample:%n  wordtray-cli deal --game big --count 10 --seed 7%n"
                + "  wordtray-cli deal --daily 2027-01-01")
public final class DealCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--count", paramLabel = "N", converter = Count.class, description = "How many (1 by default).")
    private int count = 1;

    @Option(
            names = "--daily",
            paramLabel = "DATE",
            converter = Day.class,
            description = "Print the daily board of a date, such as 2027-01-01, and of the days after it with --count.")
    private @Nullable LocalDate daily;

    @Mixin
    private final DealOptions deal = new DealOptions();

    @Mixin
    private final WordOptions words = new WordOptions();

    public DealCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Language language = words.language(deal.code());
        (daily == null ? rolls(language) : days(language, daily))
                .limit(count)
                .map(BoardWriter::line)
                .forEachOrdered(terminal::line);
    }

    private Stream<Board> rolls(Language language) {
        DiceSet dice = deal.dice(language)
                .orElseGet(() -> GameOptions.classic(language).dice());
        RandomGenerator random = deal.random();
        return Stream.concat(
                deal.board(language.folding()).stream(),
                Stream.generate(() -> dice.shake(random).board()));
    }

    private Stream<Board> days(Language language, LocalDate first) {
        if (deal.isGiven()) {
            throw new InputException("option.either", "--daily", Messages.say("deal.otherSources"));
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
                throw new TypeConversionException(Wording.say("option.day", Wording.excerpt(text)));
            }
        }
    }

    static final class Count extends WholeNumber {
        Count() {
            super(0, Integer.MAX_VALUE);
        }
    }
}
