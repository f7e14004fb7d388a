package wordtray.tools.words;

import java.time.temporal.ChronoUnit;
import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.daily.DailyBoards;
import wordtray.core.dice.DiceSet;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Richness;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;

/** Makes a language's table of daily boards. */
final class DailyTable {
    private static final int YEARS = 50;
    private static final int LINE = 100;

    private DailyTable() {}

    /** Where few rolls have as many everyday words as a daily board should, it takes those above the median. */
    static String text(DiceSet dice, Dictionary words, int median) {
        int days = (int) ChronoUnit.DAYS.between(DailyBoards.FIRST_DAY, DailyBoards.FIRST_DAY.plusYears(YEARS));
        int least = Math.min(Richness.DAILY.everydayWords(), median + 1);
        DailyBoards boards = DailyBoards.vet(dice, days, board -> everydayWords(board, words) >= least);
        return boards.table().replaceAll(".{1," + LINE + "}", "$0\n");
    }

    static int everydayWords(Board board, Dictionary words) {
        return new Scorecard(new Puzzle(board, Preset.CLASSIC.rules(), words, true), List.of()).everydayPossible();
    }
}
