package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.board.Board;
import wordtray.core.game.ShareCode;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.files.BoardReader;

/** Standard games, daily boards and codes. */
class ModesTest {
    private static final String CODE = Codes.write(new ShareCode(
            "en",
            new BoardReader(Folding.PLAIN).read(Run.BOARD),
            RuleSet.OFFICIAL.withMinLength(6),
            ClockRule.STRIKES,
            Optional.of(new ShareCode.Challenge("Bo", List.of("trench", "center")))));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"classic, 4", "Big, 5", "super, 6"})
    void eachGameDealsItsOwnTray(String game, int side) {
        Board board = new BoardReader(Folding.PLAIN)
                .read(Run.of(folder, "", "deal", "--game", game, "--seed", "1").out());

        assertThat(List.of(board.rows(), board.columns())).containsOnly(side);
    }

    @Test
    void dealPrintsTheDailyBoardsFromADate() {
        assertThat(Run.of(folder, "", "deal", "--daily", "2026-12-31", "--count", "2")
                        .out())
                .hasLineCount(2)
                .isEqualTo("ITHA/AMEL/OSYP/MBOL\nRINH/ENAY/PLVA/IOOS\n");
    }

    @Test
    void aCodeBringsItsRulesItsClockAndItsChallenger() {
        Run run = Run.of(folder, "trench quench panel zzzzzz zzzzzz zzzzzz\n", "play", "--code", CODE);

        assertThat(run.out()).contains("Less than 6 letters", "Score: 6", "Bo");
        assertThat(Run.of(folder, "", "history").out()).containsIgnoringCase("strikes");
    }
}
