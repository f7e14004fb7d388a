package wordtray.app.tray;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import wordtray.core.board.Face;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;
import wordtray.core.dice.SeededRandom;
import wordtray.lexicon.language.Language;

class ShakeTest {
    @Property(seed = "1", tries = 50)
    void eachCubeHasItsOwnDiesFacesWithTheRolledOneFirst(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Roll roll = Language.english().dice("super").shake(random);

        for (int index = 0; index < roll.dice().size(); index++) {
            Die die = roll.dice().get(index);
            Face rolled = roll.board().faces().get(index);
            assertThat(Shake.sides(die, rolled, random))
                    .startsWith(rolled)
                    .containsExactlyInAnyOrderElementsOf(die.faces());
        }
    }

    @Example
    void aDieWithOneFaceHasItOnEverySide() {
        assertThat(Shake.sides(new Die(List.of(Face.QU)), Face.QU, new SeededRandom(1)))
                .hasSize(6)
                .containsOnly(Face.QU);
    }
}
