package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.game.DailyBoards;
import wordtray.core.game.DailyStandard;
import wordtray.core.game.WordList;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Solver;
import wordtray.lexicon.files.BoardWriter;

class DailyTest {
    private static final Language ENGLISH = Language.english();

    @ParameterizedTest
    @CsvSource({"2026-01-01, YOIM/SNTJ/ESAM/VKNL", "1999-12-31, USYR/TJAE/AEVF/MXCE"})
    void aDaysBoardNeverChanges(LocalDate day, String board) {
        assertThat(BoardWriter.line(ENGLISH.dailyBoards().roll(day).board())).isEqualTo(board);
    }

    @ParameterizedTest
    @MethodSource("wordtray.lexicon.language.LanguagesTest#tags")
    void aDayToComeCanBeFinishedAndSpellsNothingRude(String tag) {
        Language language = Language.of(tag);
        DailyBoards boards = language.dailyBoards();
        WordList words = Bundled.list(tag);

        // Every tenth day, and on past the end of the table.
        assertThat(IntStream.range(0, 400)
                        .mapToObj(day -> boards.roll(DailyBoards.FIRST_PUZZLE.plusDays(10L * day))
                                .board()))
                .allSatisfy(board -> {
                    List<Answer> all = new Solver(words.dictionary(), RuleSet.HOUSE).solve(board);
                    List<Answer> everyday =
                            all.stream().filter(Answer::isEveryday).toList();
                    assertThat(everyday)
                            .hasSizeBetween(25, 50)
                            .anyMatch(answer -> answer.length() >= DailyStandard.LONG_WORD);
                    assertThat(everyday.stream()
                                    .flatMap(answer -> answer.trace().cells().stream())
                                    .distinct())
                            .hasSize(16);
                    assertThat(all).noneMatch(answer -> answer.word().flagged());
                });
    }
}
