package wordtray.core.craft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;

class DiceMakerTest {

    @Property(seed = "1", tries = 50)
    void diceSuitTheWordsThatTheyWereMadeFrom(
            @ForAll @Size(min = 1, max = 60)
                    List<@CharRange(from = 'а', to = 'я') @StringLength(min = 1, max = 9) String> words) {
        DiceMaker maker = new DiceMaker(Drawn.dictionary(words));
        List<Die> dice = maker.dice(16);

        assertThat(dice).hasSize(16).allMatch(die -> die.faces().size() == 6);
        assertThat(maker.suits(new DiceSet("own", dice))).isTrue();
        assertThat(maker.suits(DiceSet.random(4, List.of(new Face("a"))))).isFalse();
    }

    @Test
    void facesAreSharedOutAsTheLettersAre() {
        assertThat(new DiceMaker(Drawn.dictionary("aab aaqu"))
                        .dice(1)
                        .getFirst()
                        .faces())
                .extracting(Face::letters)
                .containsExactly("a", "a", "a", "a", "b", "qu");
    }
}
