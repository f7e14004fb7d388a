package wordtray.service.settings;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.ShareCode;
import wordtray.core.rules.Preset;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.DiceFile;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;

/**
 * What a command line says about where boards come from.
 *
 * @param board still text, since how it reads depends on the words
 * @param dice the name of a built-in set, or of a file
 */
public record BoardOverrides(
        Optional<String> board,
        Optional<ShareCode> code,
        Optional<Preset> game,
        Optional<String> dice,
        Optional<Long> seed) {
    public static final BoardOverrides NONE = new BoardOverrides(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** The board that was given, or the code's. */
    public Optional<Board> firstBoard(Folding folding) {
        return code.map(ShareCode::board).or(() -> board.map(new BoardReader(folding)::read));
    }

    /** The dice that were named, or the game's. A file's letters are read by the rule of the words. */
    @Blocking
    public Optional<DiceFile> readDice(Language language, Folding folding, Consumer<Remark> remarks) {
        return dice.map(name -> read(name, language, new DiceReader(folding, remarks)))
                .or(() -> game.map(preset -> new DiceFile(language.dice(preset.dice()))));
    }

    /** The named dice that suit the tray of the game that was named. */
    @Blocking
    public Optional<DiceSet> readDiceSet(Language language, Folding folding, Consumer<Remark> remarks) {
        return readDice(language, folding, remarks)
                .map(file -> file.suiting(game.orElse(Preset.CLASSIC).side()));
    }

    public RandomGenerator random() {
        return seed.<RandomGenerator>map(SeededRandom::new).orElseGet(SplittableRandom::new);
    }

    private static DiceFile read(String name, Language language, DiceReader reader) {
        String builtIn = name.toLowerCase(Locale.ROOT);
        if (language.diceNames().contains(builtIn)) {
            return new DiceFile(language.dice(builtIn));
        }
        if (!new File(name).exists()) {
            throw new InputException(new DiceProblem.Unknown(name, language.diceNames()));
        }
        return reader.read(Path.of(name));
    }
}
