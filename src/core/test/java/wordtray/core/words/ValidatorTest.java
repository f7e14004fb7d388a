package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;

class ValidatorTest {

    private final Validator validator = new Validator(Drawn.board("YATR/PHNE/XCEY/SVLQu"), RuleSet.OFFICIAL);

    @ParameterizedTest
    @CsvSource({
        "any,true",
        "chant,true",
        "panel,true",
        "path,true",
        "queen,true",
        "chance,false",
        "chaps,false",
        "q,false",
        "'',false"
    })
    void findsOnlyWhatIsOnTheBoard(String word, boolean onBoard) {
        assertThat(validator.find(word).isPresent()).isEqualTo(onBoard);
    }

    @Test
    void givesThePath() {
        assertThat(validator.find("trench")).contains(Drawn.trace("02 03 13 12 21 11"));
    }

    @Test
    void aWordMayUseEveryDie() {
        Validator full = new Validator(Drawn.board("SQuET/NENI/NOAL/ICLY"), RuleSet.OFFICIAL);
        assertThat(full.find("inconsequentially").orElseThrow().length()).isEqualTo(16);
    }

    @Test
    void typingMayStopHalfwayThroughAFace() {
        assertThat(validator.findStart("eq", Trace.EMPTY)).contains(Drawn.trace("22 33"));
    }

    @Test
    void typingKeepsToThePreferredPathUntilItLeadsNowhere() {
        assertThat(validator.findStart("en", Drawn.trace("22"))).contains(Drawn.trace("22 12"));
        assertThat(validator.findStart("er", Drawn.trace("22"))).contains(Drawn.trace("13 03"));
    }

    @Test
    void aPathCanBeMadeToEndAtACell() {
        assertThat(validator.findEndingAt("ne", new Cell(2, 2), Trace.EMPTY)).contains(Drawn.trace("12 22"));
        assertThat(validator.findEndingAt("re", new Cell(2, 2), Trace.EMPTY)).isEmpty();
    }

    @Test
    void repeatsOfOneLetterAreAnsweredOrRefused() {
        Validator repeats = new Validator(Drawn.board("BAAAA/AAAAA/AAAAA/AAAAA/AAAAC"), RuleSet.HOUSE);

        assertThat(repeats.find("a".repeat(24))).isEmpty();
        assertThat(repeats.find("a".repeat(20))).isPresent();
        assertThatThrownBy(() -> repeats.find("a".repeat(20) + "bc")).isInstanceOf(SearchLimitException.class);
    }
}
