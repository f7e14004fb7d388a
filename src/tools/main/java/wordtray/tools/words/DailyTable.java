package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Gatherers;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.DailyBoards;
import wordtray.core.game.DailyStandard;
import wordtray.core.game.WordList;
import wordtray.core.rules.Preset;
import wordtray.lexicon.language.Language;

/** Makes each language's table of daily boards. It keeps the days that have passed, whose boards never change. */
public final class DailyTable {
    private static final int YEARS = 10;
    private static final int MOST_ROLLS = 200_000;
    private static final int DAYS_A_LINE = 20;

    private DailyTable() {}

    /** Takes the folder of languages, the first day that may change, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : arguments.length > 2 ? List.of(arguments).subList(2, arguments.length) : Language.tags()) {
            write(Language.of(tag), Path.of(arguments[0], tag, "daily-puzzles.txt"), LocalDate.parse(arguments[1]));
        }
    }

    private static void write(Language language, Path file, LocalDate from) throws IOException {
        WordList words = language.loadWords();
        DailyStandard standard = new DailyStandard(words.dictionary(), words.filter());
        DiceSet dice = language.dice(Preset.CLASSIC.dice());
        LocalDate first = DailyBoards.FIRST_PUZZLE;
        List<Integer> kept = from.isAfter(first) ? language.dailyBoards().table() : List.of();
        List<Integer> table = first.datesUntil(from.plusYears(YEARS)).toList().parallelStream()
                .map(day -> day.isBefore(from)
                        ? kept.get((int) ChronoUnit.DAYS.between(first, day))
                        : DailyBoards.vet(dice, day, MOST_ROLLS, standard)
                                .orElseThrow(
                                        () -> new IllegalStateException("Too few rolls qualify in " + language.name())))
                .toList();
        Files.write(
                file,
                table.stream()
                        .map(String::valueOf)
                        .gather(Gatherers.windowFixed(DAYS_A_LINE))
                        .map(line -> String.join(" ", line))
                        .toList());
        System.out.printf(
                Locale.ROOT,
                "%s: one roll in %.0f qualifies%n",
                language.name(),
                table.stream().mapToInt(passed -> passed + 1).average().orElseThrow());
    }
}
