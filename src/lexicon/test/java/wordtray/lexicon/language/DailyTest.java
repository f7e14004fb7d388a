package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.daily.DailyBoards;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.BoardWriter;

class DailyTest {
    private static final Language ENGLISH = Language.english();

    @ParameterizedTest
    @CsvSource({
        "2026-01-01, YOIM/SNTJ/ESAM/VKNL",
        "2027-01-01, BEUH/EOLE/RTPS/SNAO",
        "2075-12-31, IEEI/EYPL/OYAL/ONTE",
        "1999-12-31, USYR/TJAE/AEVF/MXCE"
    })
    void aDaysBoardNeverChanges(LocalDate day, String board) {
        assertThat(BoardWriter.line(ENGLISH.dailyBoards().roll(day).board())).isEqualTo(board);
    }

    @Test
    void theBoardsOfTheFirstFiveYearsHoldSixtyWords() {
        DailyBoards boards = ENGLISH.dailyBoards();
        Dictionary words = ENGLISH.loadDictionary();

        IntStream counts = IntStream.range(0, 5 * 365)
                .mapToObj(
                        day -> boards.roll(DailyBoards.FIRST_DAY.plusDays(day)).board())
                .mapToInt(board -> new Puzzle(board, RuleSet.HOUSE, words, true)
                        .shownAnswers()
                        .size());

        assertThat(counts.min().orElseThrow()).isGreaterThanOrEqualTo(60);
    }
}
