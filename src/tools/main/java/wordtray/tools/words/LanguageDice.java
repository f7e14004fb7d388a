package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.language.Language;

/**
 * Gives each language the dice that it lacks, and prints how its dice fall. It replaces no file, because a released one
 * must never change.
 */
public final class LanguageDice {
    private static final int ROLLS = 10_000;

    private LanguageDice() {}

    /** Takes the folder of languages, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : Language.tags()) {
            Language language = Language.of(tag);
            Dictionary words = language.loadDictionary();
            DiceRecipe recipe = new DiceRecipe(words, language.alphabet());
            Path folder = Files.createDirectories(Path.of(arguments[0], tag, "dice"));
            for (Preset game : Preset.ALL) {
                writeIfMissing(
                        folder.resolve(game.dice() + ".txt"),
                        () -> text(
                                game.equals(Preset.CLASSIC)
                                        ? new DiceTuner(words).tune(recipe.dice(game))
                                        : recipe.dice(game)));
            }
            DiceSet classic = new DiceReader(language.folding(), System.err::println)
                    .read(folder.resolve(Preset.CLASSIC.dice() + ".txt"))
                    .suiting(Preset.CLASSIC.side());
            int median = medianEverydayWords(classic, words);

            System.out.printf(
                    Locale.ROOT,
                    "%s: %,d words, %,d everyday, %,d flagged; the median roll has %d everyday words%n",
                    language.name(),
                    words.size(),
                    words.words().filter(word -> word.tier() == Tier.EVERYDAY).count(),
                    words.words().filter(Word::flagged).count(),
                    median);
        }
    }

    private static void writeIfMissing(Path file, Supplier<String> text) throws IOException {
        if (!Files.exists(file)) {
            Files.writeString(file, text.get());
        }
    }

    private static String text(List<Die> dice) {
        return dice.stream()
                .map(die -> die.faces().stream().map(BoardWriter::label).collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }

    private static int medianEverydayWords(DiceSet dice, Dictionary words) {
        RandomGenerator random = new SeededRandom(1);
        return IntStream.range(0, ROLLS)
                .map(_ -> everydayWords(dice.shake(random).board(), words))
                .sorted()
                .toArray()[ROLLS / 2];
    }

    static int everydayWords(Board board, Dictionary words) {
        return new Scorecard(new SolvedBoard(board, Preset.CLASSIC.rules(), words, true), List.of()).everydayPossible();
    }
}
