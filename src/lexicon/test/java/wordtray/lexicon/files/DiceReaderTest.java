package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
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
import wordtray.core.dice.Die;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.input.Remark;

class DiceReaderTest {
    private static final String EIGHT = "ABCDEF\n".repeat(8);

    private final List<Remark> remarks = new ArrayList<>();
    private final DiceReader reader = new DiceReader(Folding.PLAIN, remarks::add);

    @ParameterizedTest
    @ValueSource(strings = {"HIMNQU", "nmiqhu", "MUQuHIN", "H I M N Qu U", "h,i,m,n,qu,u ", "HIMNQUU"})
    void readsEveryFormAsTheSameDie(String line) {
        assertThat(reader.read("dice", EIGHT + line).suiting(3).dice().getLast().faces())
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

        assertThat(reader.read("dice", EIGHT + line + "\r\n")
                        .suiting(3)
                        .dice()
                        .getLast()
                        .faces())
                .isEqualTo(faces);
    }

    @Provide
    Arbitrary<List<Face>> faces() {
        return Arbitraries.of("a", "u", "qu", "th", "").map(Face::new).list().ofSize(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "My dice\n",
                "French\n",
                "Die,Face 1,Face 2,Face 3,Face 4,Face 5,Face 6\n",
                "Dice for 3 by 3\n===\nby Ann\n\n"
            })
    void skipsATitleAndSaysSo(String title) {
        assertThat(reader.read("dice", title + EIGHT + "ABCDEF")
                        .sets()
                        .getFirst()
                        .dice())
                .hasSize(9)
                .containsOnly(die("ABCDEF"));
        assertThat(remarks).singleElement().isInstanceOf(Remark.SkippedTitles.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. HIMNQU",
                "12) H I M N Qu U",
                "1,H,I,M,N,Qu,U",
                "Die 1: HIMNQU",
                "1\tHIMNQU",
                "- HIMNQU",
                "1.HIMNQU"
            })
    void passesOverNumbering(String line) {
        assertThat(die(line)).isEqualTo(die("HIMNQU"));
    }

    @Test
    void aWrongFirstDieIsNoTitle() {
        assertThat(Refusals.problem(() -> reader.read("dice", "ABCDE\n" + EIGHT)))
                .isEqualTo(new DiceProblem.WrongFaces(5));
    }

    @Test
    void tangletsFormHasTheSmallTrayFirst() {
        DiceFile file = reader.read("dice", "A,A,A,A,A,A\n".repeat(16) + "B,B,B,B,B,Qu\n".repeat(25));

        assertThat(file.suiting(4).dice()).hasSize(16).containsOnly(die("AAAAAA"));
        assertThat(file.suiting(5).dice()).hasSize(25).containsOnly(die("BBBBBQ"));
        assertThat(file.suiting(6)).isEqualTo(file.suiting(4));
        assertThat(remarks).containsExactly(new Remark.TookTwoSets("dice"));
    }

    private Die die(String line) {
        return reader.read("dice", (line + "\n").repeat(9))
                .sets()
                .getFirst()
                .dice()
                .getFirst();
    }
}
