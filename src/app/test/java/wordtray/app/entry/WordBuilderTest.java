package wordtray.app.entry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.app.Games;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.game.Targets;
import wordtray.core.round.SolvedBoard;

class WordBuilderTest {
    private final List<String> judged = new ArrayList<>();
    private WordBuilder builder = builder(Games.BOARD);

    @Test
    void releasingADragEntersItsWord() {
        drag("10 01 12");
        assertThat(builder.textProperty().get()).isEqualTo("PAN");
        builder.release();

        assertThat(judged).containsExactly("traced pan");
        assertThat(builder.textProperty().get()).isEmpty();
        assertThat(builder.traceProperty().get()).isEqualTo(Trace.EMPTY);
    }

    @Test
    void movingBackUndoesButCrossingAnEarlierDieDoesNot() {
        drag("10 01 02 12 01 02 01 12");

        assertThat(builder.textProperty().get()).isEqualTo("PAN");
    }

    @Test
    void backingAllTheWayOutEntersNothing() {
        drag("10 01 10");
        builder.release();

        assertThat(judged).isEmpty();
        assertThat(builder.textProperty().get()).isEmpty();
    }

    @Test
    void theRestOfACancelledDragIsIgnored() {
        drag("10 01");
        builder.cancel();
        builder.dragTo(new Cell(1, 2));
        builder.release();

        assertThat(judged).isEmpty();
        assertThat(builder.textProperty().get()).isEmpty();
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

        assertThat(builder.textProperty().get()).isEqualTo(text);
        assertThat(judged).isEmpty();
    }

    @Test
    void typingLightsAPathAndSaysWhenThereIsNone() {
        builder.type("TRE");
        assertThat(builder.traceProperty().get().cells()).isEqualTo(Games.cells("02 03 13"));
        assertThat(builder.offBoardProperty().get()).isFalse();

        builder.type("TREX");
        assertThat(builder.traceProperty().get()).isEqualTo(Trace.EMPTY);
        assertThat(builder.offBoardProperty().get()).isTrue();
    }

    @Test
    void aClickMovesTypedLettersToThePathThatLeadsToIt() {
        builder.type("NE");
        click("32");

        assertThat(builder.traceProperty().get().cells()).isEqualTo(Games.cells("12 22 32"));
    }

    @Test
    void typingCarriesOnFromClickedDice() {
        click("22");
        builder.type("EN");

        assertThat(builder.traceProperty().get().cells()).isEqualTo(Games.cells("22 12"));
    }

    @Test
    void aSpaceEndsAWord() {
        builder.type("ANT TAN PA");

        assertThat(judged).containsExactly("typed ANT", "typed TAN");
        assertThat(builder.textProperty().get()).isEqualTo("PA");
    }

    @Test
    void aBlankCannotBeTraced() {
        builder = builder("A#B/CDE");
        drag("00 01 02");
        builder.release();
        click("01");

        assertThat(builder.textProperty().get()).isEqualTo("A");
    }

    private void drag(String path) {
        List<Cell> cells = Games.cells(path);
        builder.press(cells.getFirst());
        cells.stream().skip(1).forEach(builder::dragTo);
    }

    private void click(String cells) {
        for (Cell cell : Games.cells(cells)) {
            builder.press(cell);
            builder.release();
        }
    }

    private WordBuilder builder(String board) {
        SolvedBoard solved = Games.game(board, "pan").solved();
        return new WordBuilder(solved, Targets.NONE, new WordBuilder.Judge() {
            @Override
            public boolean isListening() {
                return true;
            }

            @Override
            public void traced(Trace trace) {
                judged.add("traced " + solved.board().spell(trace));
            }

            @Override
            public void typed(String text, Trace lit) {
                judged.add("typed " + text);
            }
        });
    }
}
