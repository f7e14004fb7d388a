package wordtray.cli.boards;

import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Terminal;
import wordtray.core.dice.DiceSet;
import wordtray.data.files.BoardWriter;
import wordtray.data.game.GameOptions;
import wordtray.data.language.Language;
import wordtray.data.launch.DealOptions;
import wordtray.data.launch.WholeNumber;
import wordtray.data.launch.WordOptions;

/** Prints raw rolls. */
@Command(
        name = "deal",
        header = "Print rolls of the dice, one on each line.",
        description = "No roll is shaken again for having too few words, so the options about words change nothing.",
        footer = "%nExample:%n  wordtray-cli deal --dice big --count 10 --seed 7")
public final class DealCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--count", paramLabel = "N", converter = Count.class, description = "How many (1 by default).")
    private int count = 1;

    @Mixin
    private final DealOptions deal = new DealOptions();

    @Mixin
    @SuppressWarnings("unused") // Taken so that a script can give every command the same options.
    private final WordOptions words = new WordOptions();

    public DealCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Language language = Language.english();
        DiceSet dice = deal.dice(language)
                .orElseGet(() -> GameOptions.classic(language).dice());
        RandomGenerator random = deal.random();
        Stream.concat(
                        deal.board(language).stream(),
                        Stream.generate(() -> dice.shake(random).board()))
                .limit(count)
                .map(BoardWriter::line)
                .forEachOrdered(terminal::line);
    }

    static final class Count extends WholeNumber {
        Count() {
            super(0, Integer.MAX_VALUE);
        }
    }
}
