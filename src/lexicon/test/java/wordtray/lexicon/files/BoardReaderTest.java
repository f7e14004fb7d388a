package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.input.Remark;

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

    @Test
    void namesWhatIsWrong() {
        Map.of(
                        "abcd/efg",
                        new BoardProblem.Ragged(2, 3, 1, 4),
                        "abcde",
                        new BoardProblem.NotSquare(5),
                        "ab/c3",
                        new BoardProblem.BadFace("3"),
                        " / ",
                        new BoardProblem.Empty(),
                        "3 2/ab/cd",
                        new BoardProblem.WrongRowCount(3, 2, 2),
                        "ququ/abc",
                        new BoardProblem.AmbiguousQu("ququ"))
                .forEach((text, problem) ->
                        assertThat(Refusals.problem(() -> reader.read(text))).isEqualTo(problem));
    }

    @Test
    void takes1024DiceAndNoMore() {
        assertThat(reader.read("a".repeat(1024)).rows()).isEqualTo(32);
        assertThat(Refusals.problem(() -> reader.read("a".repeat(1089)))).isEqualTo(new BoardProblem.TooLarge());
    }

    @Property(seed = "1", tries = 1000)
    void readsBackWhatIsWritten(@ForAll("boards") Board board) {
        assertThat(reader.read(BoardWriter.line(board))).isEqualTo(board);
        assertThat(reader.read(String.join("\n", BoardWriter.frame(board, BoardWriter::label))))
                .isEqualTo(board);
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsABoardOrAProblemWithIt(
            @ForAll @Chars({'a', 'q', 'u', '#', '/', ' ', '\n', '2', '|', '+', ',', 'é'}) @StringLength(max = 14)
                    String text) {
        try {
            assertThat(reader.read(text).faces()).isNotEmpty();
        } catch (InputException problem) {
            assertThat(problem.problem()).isInstanceOf(BoardProblem.class);
            assertThat(problem.location()).hasValue(new Location.BoardText(text));
        }
    }

    @Provide
    Arbitrary<Board> boards() {
        Arbitrary<Face> faces = Arbitraries.of("a", "a", "u", "u", "qu", "qu", "th", "", "न", "\u093C", "ि")
                .map(Face::new);
        return Combinators.combine(
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.integers().between(1, 4))
                .flatAs((rows, columns) ->
                        faces.list().ofSize(rows * columns).map(list -> new Board(rows, columns, list)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Game\nYATR\nPHNE\nXCEY\nSVLQ",
                "GAME\nyatr\nphne\nxcey\nsvlq",
                "GAME\r\n\r\nYATR\r\nPHNE\r\nXCEY\r\nSVLQ\r\n",
                "GAME\nY A T R\nP H N E\nX C E Y\nS V L Qu",
                "Week 3:\nOur board\nYATR\nPHNE\nXCEY\nSVLQ",
                "Game\n4 4\nYATR\nPHNE\nXCEY\nSVLQ"
            })
    void skipsATitleAndSaysSo(String text) {
        List<Remark> remarks = new ArrayList<>();

        assertThat(BoardWriter.line(new BoardReader(Folding.PLAIN, remarks::add).read(text)))
                .isEqualTo("YATR/PHNE/XCEY/SVLQ");
        assertThat(remarks).singleElement().isInstanceOf(Remark.SkippedBoardTitle.class);
    }

    @Test
    void saysSoIfTheFirstRowCouldBeATitle() {
        List<Remark> remarks = new ArrayList<>();
        BoardReader telling = new BoardReader(Folding.PLAIN, remarks::add);

        assertThat(List.of(
                        "GAME\nYATR\nPHNE\nXCEY\nSVLQ",
                        "5 4\nGame\nYATR\nPHNE\nXCEY\nSVLQ",
                        "Game/YATR/PHNE/XCEY/SVLQ"))
                .allMatch(text -> telling.read(text).rows() == 5);
        assertThat(remarks).containsExactly(new Remark.TookFirstRow("GAME", 5, 4));
    }
}
