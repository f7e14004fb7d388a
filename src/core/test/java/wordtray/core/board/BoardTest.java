package wordtray.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.Drawn;

class BoardTest {

    private final Board board = Drawn.board("ABC/DQu#");

    @Test
    void neighboursStopAtTheEdges() {
        assertThat(board.neighbours(new Cell(0, 2))).containsExactly(new Cell(0, 1), new Cell(1, 1), new Cell(1, 2));
        assertThat(board.neighbours(new Cell(1, 1))).hasSize(5);
    }

    @Test
    void aCellPastTheEndOfARowIsNotTheNextRow() {
        assertThatThrownBy(() -> board.face(new Cell(0, 3))).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void facesMustFillTheRectangle() {
        assertThatThrownBy(() -> new Board(2, 2, Drawn.faces("ABC"))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLoneQIsTheQuDie() {
        assertThat(new Face("q")).isEqualTo(Face.QU);
        assertThat(board.faces()).extracting(Face::label).containsExactly("A", "B", "C", "D", "Qu", "");
        assertThat(board.spell(Drawn.trace("11 00 10"))).isEqualTo("quad");
    }

    @ParameterizedTest
    @ValueSource(strings = {"00 02", "00 01 00", "00 00"})
    void aTraceNeitherJumpsNorReturns(String cells) {
        assertThatThrownBy(() -> Drawn.trace(cells)).isInstanceOf(IllegalArgumentException.class);
    }
}
