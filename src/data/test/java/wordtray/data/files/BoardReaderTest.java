package wordtray.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.words.Folding;
import wordtray.data.text.InputException;

class BoardReaderTest {
    private final BoardReader reader = new BoardReader(Folding.PLAIN);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "YATR/PHNE/XCEY/SVLQ",
                "yatr phne xcey svlqu",
                "yatrphnexceysvlq",
                "yatrphnexceysvlqu",
                " YATR / PHNE / XCEY / SVLQu / ",
                "4 4\r\nY A T R\r\nP H N E \r\nX C E Y\r\nS V L Qu\r\n\r\n",
                "y,a,t,r\np,h,n,e\nx,c,e,y\ns,v,l,q",
                "Y\tA\tT\tR\nPHNE\nXCEY\nSVLQ",
                "y a t r p h n e x c e y s v l qu",
                "yatr,phne,xcey,svlq"
            })
    void readsEveryFormAsTheSameBoard(String text) {
        assertThat(BoardWriter.line(reader.read(text))).isEqualTo("YATR/PHNE/XCEY/SVLQ");
    }

    @Test
    void readsPairsAndBlanksBetweenSpaces() {
        assertThat(reader.read("S Th/Qu #").faces())
                .containsExactly(new Face("s"), new Face("th"), Face.QU, Face.BLANK);
    }

    @ParameterizedTest
    @CsvSource({"quit/abcd, 4", "quit/abc, 3"})
    void takesQuAsTwoDiceWhereThatMakesARectangle(String text, int columns) {
        assertThat(reader.read(text).columns()).isEqualTo(columns);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "abcd/efg|row 2 has 3 dice and row 1 has 4", "abcde|5 dice do not make a square",
                        "ab/c3|\"3\" is not a face",
                "' / '|there are no letters", "3 2/ab/cd|says 3 rows of 2, but there are 2 rows",
                        "ququ/abc|unclear which QU"
            })
    void namesWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> reader.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void takes1024DiceAndNoMore() {
        assertThat(reader.read("a".repeat(1024)).rows()).isEqualTo(32);
        assertThatThrownBy(() -> reader.read("a".repeat(1089))).hasMessageContaining("limit of 1,024 dice");
    }

    @Property(seed = "1", tries = 1000)
    void readsBackWhatIsWritten(@ForAll("boards") Board board) {
        assertThat(reader.read(BoardWriter.line(board))).isEqualTo(board);
        assertThat(reader.read(String.join("\n", BoardWriter.frame(board, BoardWriter::label))))
                .isEqualTo(board);
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsABoardOrOneLine(
            @ForAll @Chars({'a', 'q', 'u', '#', '/', ' ', '\n', '2', '|', '+', ',', 'é'}) @StringLength(max = 14)
                    String text) {
        try {
            assertThat(reader.read(text).faces()).isNotEmpty();
        } catch (InputException problem) {
            assertThat(problem.getMessage()).hasLineCount(1);
        }
    }

    @Provide
    Arbitrary<Board> boards() {
        Arbitrary<Face> faces =
                Arbitraries.of("a", "a", "u", "u", "qu", "qu", "th", "").map(Face::new);
        return Combinators.combine(
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.integers().between(1, 4))
                .flatAs((rows, columns) ->
                        faces.list().ofSize(rows * columns).map(list -> new Board(rows, columns, list)));
    }
}
