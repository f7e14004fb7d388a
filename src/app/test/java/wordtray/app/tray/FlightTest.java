package wordtray.app.tray;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import wordtray.core.board.Cell;
import wordtray.core.dice.Roll;
import wordtray.core.dice.SeededRandom;
import wordtray.lexicon.language.Language;

class FlightTest {

    @Property(seed = "1")
    void eachDieShowsItsOwnFacesAndItsLetterOnlyAtTheEnd(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Roll roll = Language.english().dice("modern").shake(random);
        List<Flight> flights = Flight.plan(roll, random);

        for (Cell cell : roll.board().cells()) {
            int index = roll.board().indexOf(cell);
            Flight flight = flights.get(index);
            assertThat(flight.faces()).isSubsetOf(roll.dice().get(index).faces());
            assertThat(flight.faces().indexOf(roll.board().face(cell))).isEqualTo((int) flight.turns(1));
            assertThat(flight.place(1).distance(Stroke.centreOf(cell))).isCloseTo(0, within(1e-9));
            assertThat(flight.angle(1)).isCloseTo(0, within(1e-9));
        }
        assertThat(flights).extracting(flight -> flight.place(0)).doesNotHaveDuplicates();
        assertThat(flights).anyMatch(flight -> flight.place(0).distance(flight.place(1)) >= 1);
    }
}
