package wordtray.data.launch;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.Preset;
import wordtray.core.words.Folding;
import wordtray.data.code.RoundCode;
import wordtray.data.files.BoardReader;
import wordtray.data.files.DiceReader;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** The command-line options that say where boards come from. */
public final class DealOptions {

    @Option(names = "--board", paramLabel = "BOARD", description = "Start on this board, such as YATR/PHNE/XCEY/SVLQ.")
    private @Nullable String board;

    @Option(names = "--code", paramLabel = "CODE", description = "Start on the board of a friend's code.")
    private @Nullable String code;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            converter = Games.class,
            description = "classic (the default), big or super.")
    private @Nullable Preset game;

    @Option(
            names = "--dice",
            paramLabel = "DICE",
            description = "modern, vintage, big, super, random, or a file of your own.")
    private @Nullable String dice;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same boards every time, on any system.")
    private @Nullable Long seed;

    public Optional<RoundCode> code() {
        if (code != null && board != null) {
            throw new InputException("option.either", "--board", "--code");
        }
        return Optional.ofNullable(code).map(RoundCode::read);
    }

    /** The board that was given, or the code's. */
    public Optional<Board> board(Folding folding) {
        return code().map(RoundCode::board).or(() -> Optional.ofNullable(board).map(new BoardReader(folding)::read));
    }

    public Optional<Preset> game() {
        return Optional.ofNullable(game);
    }

    /** The dice that were named, or the game's. */
    public Optional<DiceSet> dice(Language language) {
        if (dice == null) {
            return game().map(preset -> language.dice(preset.dice()));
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

    /** Whether any option says where the boards come from. */
    public boolean isGiven() {
        return board != null || code != null || seed != null || namesDice();
    }

    boolean namesDice() {
        return dice != null || game != null;
    }

    Origin shakes() {
        return seed == null ? Origin.SHAKEN : Origin.SEEDED;
    }

    static final class Games implements ITypeConverter<Preset> {
        @Override
        public Preset convert(String name) {
            return Preset.named(name).orElseThrow(() -> new TypeConversionException(Wording.say("option.game", name)));
        }
    }
}
