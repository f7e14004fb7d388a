package wordtray.app.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.app.Games;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.round.Puzzle;

class SpellerTest {
    private final List<String> judged = new ArrayList<>();
    private Speller speller = speller(Games.BOARD);

    @Test
    void releasingADragEntersItsWord() {
        drag("10 01 12");
        assertThat(speller.textProperty().get()).isEqualTo("PAN");
        speller.release();

        assertThat(judged).containsExactly("traced pan");
        assertThat(speller.textProperty().get()).isEmpty();
        assertThat(speller.traceProperty().get()).isEqualTo(Trace.EMPTY);
    }

    @Test
    void movingBackUndoesButCrossingAnEarlierDieDoesNot() {
        drag("10 01 02 12 01 02 01 12");

        assertThat(speller.textProperty().get()).isEqualTo("PAN");
    }

    @Test
    void backingAllTheWayOutEntersNothing() {
        drag("10 01 10");
        speller.release();

        assertThat(judged).isEmpty();
        assertThat(speller.textProperty().get()).isEmpty();
    }

    @Test
    void theRestOfACancelledDragIsIgnored() {
        drag("10 01");
        speller.cancel();
        speller.dragTo(new Cell(1, 2));
        speller.release();

        assertThat(judged).isEmpty();
        assertThat(speller.textProperty().get()).isEmpty();
    }

    @Test
    void clickingTheLastDieAgainEntersTheWord() {
        click("10 01 12");
        assertThat(judged).isEmpty();
        click("12");

        assertThat(judged).containsExactly("traced pan");
    }

    @ParameterizedTest
    @CsvSource({"10 01 12 01, PA", "10 01 33, QU", "10 10, ''"})
    void clicksGoBackStartAgainOrLetGo(String clicks, String text) {
        click(clicks);

        assertThat(speller.textProperty().get()).isEqualTo(text);
        assertThat(judged).isEmpty();
    }

    @Test
    void typingLightsAPathAndSaysWhenThereIsNone() {
        speller.type("TRE");
        assertThat(speller.traceProperty().get().cells()).isEqualTo(Games.cells("02 03 13"));
        assertThat(speller.offBoardProperty().get()).isFalse();

        speller.type("TREX");
        assertThat(speller.traceProperty().get()).isEqualTo(Trace.EMPTY);
        assertThat(speller.offBoardProperty().get()).isTrue();
    }

    @Test
    void aClickMovesTypedLettersToThePathThatLeadsToIt() {
        speller.type("NE");
        click("32");

        assertThat(speller.traceProperty().get().cells()).isEqualTo(Games.cells("12 22 32"));
    }

    @Test
    void typingCarriesOnFromClickedDice() {
        click("22");
        speller.type("EN");

        assertThat(speller.traceProperty().get().cells()).isEqualTo(Games.cells("22 12"));
    }

    @Test
    void aSpaceEndsAWord() {
        speller.type("ANT TAN PA");

        assertThat(judged).containsExactly("typed ANT", "typed TAN");
        assertThat(speller.textProperty().get()).isEqualTo("PA");
    }

    @Test
    void aBlankCannotBeTraced() {
        speller = speller("A#B/CDE");
        drag("00 01 02");
        speller.release();
        click("01");

        assertThat(speller.textProperty().get()).isEqualTo("A");
    }

    private void drag(String path) {
        List<Cell> cells = Games.cells(path);
        speller.press(cells.getFirst());
        cells.stream().skip(1).forEach(speller::dragTo);
    }

    private void click(String cells) {
        for (Cell cell : Games.cells(cells)) {
            speller.press(cell);
            speller.release();
        }
    }

    private Speller speller(String board) {
        Puzzle puzzle = Games.game(board, "pan").puzzle();
        return new Speller(puzzle, new Speller.Judge() {
            @Override
            public boolean isListening() {
                return true;
            }

            @Override
            public void traced(Trace trace) {
                judged.add("traced " + puzzle.board().spell(trace));
            }

            @Override
            public void typed(String text, Trace lit) {
                judged.add("typed " + text);
            }
        });
    }
}
