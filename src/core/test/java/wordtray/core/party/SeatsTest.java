package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;

class SeatsTest {
    @Test
    void aNameThatIsTakenGetsANumber() {
        Seats seats = Seats.NONE.withGuest("Sam", Input.PENCIL, "").withGuest("SAM", Input.PENCIL, "");

        assertThat(seats.renamed(1, "sam").all()).map(seat -> seat.who().name()).containsExactly("sam", "SAM 2");
    }

    @Test
    void aSeatKeepsItsIdWhateverItIsCalledAndNoOtherGetsIt() {
        Seats seats = Seats.NONE
                .withGuest("Sam", Input.PHONE, "a")
                .withGuest("", Input.PENCIL, "")
                .withRival(Strength.KEEN)
                .withRival(Strength.KEEN);

        assertThat(seats.renamed(1, "Keen")
                        .without(2)
                        .withGuest("", Input.PENCIL, "")
                        .all())
                .map(Seat::id)
                .containsExactly(
                        new GuestId(1), new RivalId(Strength.KEEN, 1), new RivalId(Strength.KEEN, 2), new GuestId(5));
    }

    @Property(seed = "1")
    void thereAreNeverTwoOfANameTwoKeyboardsOrTooManySeats(@ForAll @Size(max = 150) List<Input> inputs) {
        Seats seats = Seats.NONE;
        for (Input input : inputs) {
            seats = seats.withGuest(input == Input.PHONE ? "Al" : "Al 2", input, "");
        }

        assertThat(seats.all())
                .hasSizeLessThanOrEqualTo(60)
                .map(seat -> seat.who().name())
                .doesNotHaveDuplicates();
        assertThat(seats.all())
                .filteredOn(seat -> seat.input() == Input.KEYBOARD)
                .hasSizeLessThanOrEqualTo(1);
    }
}
