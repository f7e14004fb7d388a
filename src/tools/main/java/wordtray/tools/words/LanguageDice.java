package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.craft.DiceMaker;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.language.Language;

/**
 * Gives each language the dice and the table of daily boards that it lacks, and prints how its dice fall. It replaces
 * no file, because a released one must never change.
 */
public final class LanguageDice {
    private static final int FACES = 6;
    private static final int BLANKS = 3;
    private static final int ROLLS = 10_000;
    private static final int POOR_ROLL = 10;

    private LanguageDice() {}

    /** Takes the folder of languages. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : Language.tags()) {
            Language language = Language.of(tag);
            Dictionary words = language.loadDictionary();
            Path folder = Files.createDirectories(Path.of(arguments[0], tag, "dice"));
            for (Preset game : Preset.ALL) {
                writeIfMissing(folder.resolve(game.dice() + ".txt"), () -> text(dice(game, words)));
            }
            DiceSet classic = new DiceReader(language.folding(), System.err::println)
                    .read(folder.resolve(Preset.CLASSIC.dice() + ".txt"))
                    .suiting(Preset.CLASSIC.side());
            writeIfMissing(folder.resolveSibling("daily.txt"), () -> DailyTable.text(classic, words));
            report(language, classic, words);
        }
    }

    private static void writeIfMissing(Path file, Supplier<String> text) throws IOException {
        if (!Files.exists(file)) {
            Files.writeString(file, text.get());
        }
    }

    /** Like the English Super set, the largest has a die of pairs and a die that is half blank. */
    private static List<Die> dice(Preset game, Dictionary words) {
        DiceMaker maker = new DiceMaker(words);
        int count = game.side() * game.side();
        if (!game.equals(Preset.SUPER)) {
            return maker.dice(count);
        }
        List<Die> dice = new ArrayList<>(maker.dice(count - 2));
        Stream<Face> commonest = dice.getFirst().faces().stream().limit(FACES - BLANKS);
        dice.add(new Die(Stream.concat(commonest, Collections.nCopies(BLANKS, Face.BLANK).stream())
                .toList()));
        dice.add(commonestPairs(words));
        return dice;
    }

    private static Die commonestPairs(Dictionary words) {
        Map<String, Long> counts = words.words()
                .map(Word::text)
                .flatMap(text -> IntStream.range(1, text.length()).mapToObj(end -> text.substring(end - 1, end + 1)))
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        return new Die(counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(FACES)
                .map(pair -> new Face(pair.getKey()))
                .toList());
    }

    private static String text(List<Die> dice) {
        return dice.stream()
                .map(die -> die.faces().stream().map(BoardWriter::label).collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }

    private static void report(Language language, DiceSet dice, Dictionary words) {
        RandomGenerator random = new SeededRandom(1);
        int[] counts = IntStream.range(0, ROLLS)
                .map(_ -> new Puzzle(dice.shake(random).board(), RuleSet.HOUSE, words, true)
                        .shownAnswers()
                        .size())
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: %,d words, %,d flagged; the median roll has %d, and %.2f%% have under %d%n",
                language.name(),
                words.size(),
                words.words().filter(Word::flagged).count(),
                counts[ROLLS / 2],
                100.0 * IntStream.of(counts).filter(count -> count < POOR_ROLL).count() / ROLLS,
                POOR_ROLL);
    }
}
