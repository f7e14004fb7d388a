package wordtray.data.launch;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.data.files.BoardReader;
import wordtray.data.files.DiceReader;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.text.InputException;

/** The command-line options that say where boards come from. */
public final class DealOptions {

    @Option(names = "--board", paramLabel = "BOARD", description = "Start on this board, such as YATR/PHNE/XCEY/SVLQ.")
    private @Nullable String board;

    @Option(
            names = "--dice",
            paramLabel = "DICE",
            description = "modern, vintage, big, super, random, or a file of your own.")
    private @Nullable String dice;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same boards every time, on any system.")
    private @Nullable Long seed;

    public Optional<Board> board(Language language) {
        return Optional.ofNullable(board).map(new BoardReader(language.folding())::read);
    }

    public Optional<DiceSet> dice(Language language) {
        if (dice == null) {
            return Optional.empty();
        }
        String name = dice.toLowerCase(Locale.ROOT);
        if (language.diceNames().contains(name)) {
            return Optional.of(language.dice(name));
        }
        if (!new File(dice).exists()) {
            throw new InputException("dice.unknown", dice, String.join(", ", language.diceNames()));
        }
        return Optional.of(new DiceReader(language.folding()).read(Path.of(dice)));
    }

    public RandomGenerator random() {
        return seed == null ? new SplittableRandom() : new SeededRandom(seed);
    }

    boolean namesDice() {
        return dice != null;
    }

    Origin shakes() {
        return seed == null ? Origin.SHAKEN : Origin.SEEDED;
    }
}
