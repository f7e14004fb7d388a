package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

class ProblemTextsTest {
    private final ProblemTexts texts = Samples.messages().problems();

    @Test
    void aProblemSaysWhereItIs() {
        assertThat(texts.describe(
                        new InputException(new DiceProblem.WrongFaces(5)).at(new Location.Line("dice", 1009))))
                .isEqualTo("dice, line 1009: a die needs 6 faces, but this one has 5");
        assertThat(texts.describe(
                        new InputException(new BoardProblem.Ragged(2, 3, 1, 4)).at(new Location.BoardText("abcd/efg"))))
                .isEqualTo("Board \"abcd/efg\": rows differ in length: row 2 has 3 dice and row 1 has 4");
    }

    @Test
    void aFaultOfOursHasNoExplanation() {
        assertThat(texts.explain(new IllegalStateException())).isEmpty();
    }
}
