package wordtray.app.tray;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.app.Games;
import wordtray.core.board.Cell;

class TurningTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "1, 1, 1", "2, 1, 2", "3, 2, 0", "4, 0, 1"})
    void aDieMovesClockwise(int turns, int row, int column) {
        assertThat(Turning.seen(new Cell(0, 1), Games.board("ABCD/EFGH"), turns))
                .isEqualTo(new Cell(row, column));
    }
}
