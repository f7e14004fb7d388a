package wordtray.data.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;
import wordtray.core.words.Folding;

class PlainBoardsTest {

    @Property(seed = "1", tries = 3000)
    void theShortCutAgreesWithReadingInFull(
            @ForAll @Chars({'Q', 'u', 'a', 'B', 'c', '/'}) @StringLength(max = 11) String text) {
        Optional<Board> quick = new PlainBoards(Folding.PLAIN).read(text);

        // The space keeps the reader off the short cut.
        assertThat(quick).isEqualTo(quick.map(_ -> new BoardReader(Folding.PLAIN).read(text + " ")));
    }

    @Test
    void takesWhatDealPrints() {
        assertThat(new PlainBoards(Folding.PLAIN).read("QU/AB/cd").map(BoardWriter::line))
                .hasValue("QU/AB/CD");
        assertThat(new PlainBoards(Folding.PLAIN).read("AB/C#")).isEmpty();
    }
}
