package wordtray.core.daily;

import java.time.LocalDate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;
import wordtray.core.dice.SeededRandom;

/**
 * One board for each calendar day. A day's number seeds the generator, and a table says how many of its rolls to pass
 * over. The table was made once, so no later word list can change a board.
 *
 * @param table a base-36 digit for each day from the first; days before and after it wrap around
 */
public record DailyBoards(DiceSet dice, String table) {
    public static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);

    private static final int BASE = 36;

    /** Makes the table for some days. Each gets its first roll that is good enough. */
    public static DailyBoards vet(DiceSet dice, int days, Predicate<Board> isGoodEnough) {
        StringBuilder table = new StringBuilder();
        for (int day = 0; day < days; day++) {
            long passed = rolls(dice, day)
                    .limit(BASE)
                    .map(Roll::board)
                    .takeWhile(isGoodEnough.negate())
                    .count();
            if (passed == BASE) {
                throw new IllegalArgumentException("These dice give no good roll on day " + day);
            }
            table.append(Character.forDigit((int) passed, BASE));
        }
        return new DailyBoards(dice, table.toString());
    }

    public Roll roll(LocalDate day) {
        int number = Math.floorMod(day.toEpochDay() - FIRST_DAY.toEpochDay(), table.length());
        return rolls(dice, number)
                .skip(Character.digit(table.charAt(number), BASE))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Roll> rolls(DiceSet dice, int day) {
        // Scrambled, so that a small --seed does not deal the board of a day to come.
        RandomGenerator random = new SeededRandom(new SeededRandom(day).nextLong());
        return Stream.iterate(dice.shake(random), _ -> dice.shake(random));
    }
}
