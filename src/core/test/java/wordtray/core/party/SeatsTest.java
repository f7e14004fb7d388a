package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Strength;

class SeatsTest {
    @Test
    void aNameThatIsTakenGetsANumber() {
        Contestant keen = new Contestant.Computer(Strength.KEEN, 1);
        Contestant unnamed = new Contestant.Unnamed(1);
        Seats seats = Seats.NONE;
        for (Contestant who :
                List.of(new Contestant.Person("Sam"), new Contestant.Person("SAM"), keen, keen, unnamed, unnamed)) {
            seats = seats.with(who, Input.PENCIL, "");
        }

        assertThat(seats.renamed(1, new Contestant.Person("sam")).all())
                .map(Seat::who)
                .containsExactly(
                        new Contestant.Person("sam"),
                        new Contestant.Person("SAM 2"),
                        keen,
                        new Contestant.Computer(Strength.KEEN, 2),
                        unnamed,
                        new Contestant.Unnamed(2));
    }

    @Property(seed = "1")
    void thereAreNeverTwoOfANameTwoKeyboardsOrTooManySeats(@ForAll @Size(max = 150) List<Input> inputs) {
        Seats seats = Seats.NONE;
        for (Input input : inputs) {
            seats = seats.with(new Contestant.Person(input == Input.PHONE ? "Al" : "Al 2"), input, "");
        }

        assertThat(seats.all()).hasSizeLessThanOrEqualTo(60).map(Seat::who).doesNotHaveDuplicates();
        assertThat(seats.all())
                .filteredOn(seat -> seat.input() == Input.KEYBOARD)
                .hasSizeLessThanOrEqualTo(1);
    }
}
