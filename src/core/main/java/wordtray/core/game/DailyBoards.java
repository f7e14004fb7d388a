package wordtray.core.game;

import java.time.LocalDate;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;
import wordtray.core.dice.SeededRandom;

/**
 * One board for each calendar day. A day's number seeds the generator, and a table says how many of its rolls to pass
 * over, so no later word list can change a board.
 *
 * @param earlyTable a base-36 digit for each day from {@link #FIRST_DAY}, which serves until {@link #FIRST_PUZZLE}
 * @param table a number for each day from then on; the days before or after either table wrap around
 */
public record DailyBoards(DiceSet dice, String earlyTable, List<Integer> table) {
    public static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);

    /** From this day a board has few enough everyday words to find them all. */
    public static final LocalDate FIRST_PUZZLE = LocalDate.of(2027, 1, 1);

    private static final int BASE = 36;

    /** A day's entry of the {@link #table}: how many rolls come before the first good one, if one comes soon enough. */
    public static OptionalInt vet(DiceSet dice, LocalDate day, int mostRolls, Predicate<Board> isGood) {
        int passed = (int) rolls(dice, daysFrom(FIRST_DAY, day))
                .limit(mostRolls)
                .map(Roll::board)
                .takeWhile(isGood.negate())
                .count();
        return passed == mostRolls ? OptionalInt.empty() : OptionalInt.of(passed);
    }

    public Roll roll(LocalDate day) {
        if (day.isBefore(FIRST_PUZZLE)) {
            int number = Math.floorMod(daysFrom(FIRST_DAY, day), earlyTable.length());
            return roll(number, Character.digit(earlyTable.charAt(number), BASE));
        }
        int place = Math.floorMod(daysFrom(FIRST_PUZZLE, day), table.size());
        return roll(daysFrom(FIRST_DAY, FIRST_PUZZLE) + place, table.get(place));
    }

    private Roll roll(long number, int passed) {
        return rolls(dice, number).skip(passed).findFirst().orElseThrow();
    }

    private static long daysFrom(LocalDate first, LocalDate day) {
        return day.toEpochDay() - first.toEpochDay();
    }

    private static Stream<Roll> rolls(DiceSet dice, long number) {
        // Scrambled, so that a small --seed does not deal the board of a day to come.
        RandomGenerator random = new SeededRandom(new SeededRandom(number).nextLong());
        return Stream.iterate(dice.shake(random), _ -> dice.shake(random));
    }
}
