package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.board.Face;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Refusals;

class DiceReaderTest {
    private static final String EIGHT = "ABCDEF\n".repeat(8);

    private final DiceReader reader = new DiceReader(Folding.PLAIN);

    @ParameterizedTest
    @ValueSource(strings = {"HIMNQU", "nmiqhu", "MUQuHIN", "H I M N Qu U", "h,i,m,n,qu,u ", "HIMNQUU"})
    void readsEveryFormAsTheSameDie(String line) {
        assertThat(reader.read("dice", EIGHT + line).dice().getLast().faces())
                .extracting(Face::label)
                .containsExactlyInAnyOrder("H", "I", "M", "N", "Qu", "U");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ABCDE", "ABCDEFG"})
    void namesTheLineOfAWrongDie(String last) {
        InputException refusal = Refusals.of(() -> reader.read("dice", EIGHT + last));
        assertThat(refusal.problem()).isEqualTo(new DiceProblem.WrongFaces(last.length()));
        assertThat(refusal.location()).hasValue(new Location.Line("dice", 9));
    }

    @Test
    void countsTheDice() {
        assertThat(Refusals.problem(() -> reader.read("dice", EIGHT))).isEqualTo(new DiceProblem.WrongCount(8));
    }

    @Property(seed = "1")
    void readsAnyDieThatIsWrittenWithCapitals(@ForAll("faces") List<Face> faces, @ForAll boolean spaced) {
        String line = faces.stream().map(BoardWriter::label).collect(Collectors.joining(spaced ? " " : ""));

        assertThat(reader.read("dice", EIGHT + line + "\r\n").dice().getLast().faces())
                .isEqualTo(faces);
    }

    @Provide
    Arbitrary<List<Face>> faces() {
        return Arbitraries.of("a", "u", "qu", "th", "").map(Face::new).list().ofSize(6);
    }
}
