package wordtray.party.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WireTest {
    private final Wire wire = new Wire();

    @Property(seed = "1")
    void anyNameComesThroughAsText(@ForAll String name) {
        assertThat(wire.read(wire.write(Map.of("type", "join", "code", "X", "name", name))))
                .hasValue(new FromPhone.Join("X", name));
    }

    @Property(seed = "1")
    void aMessageThatIsCutShortIsNone(@ForAll @IntRange(max = 50) int length) {
        String whole = "{\"type\":\"traced\",\"round\":\"1\",\"id\":2,\"path\":[3,4,5]}";

        assertThat(wire.read(whole)).hasValue(new FromPhone.Traced("1", 2, List.of(3, 4, 5)));
        assertThat(wire.read(whole.substring(0, length))).isEmpty();
    }
}
