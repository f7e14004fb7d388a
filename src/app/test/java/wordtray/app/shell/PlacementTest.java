package wordtray.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private static final List<Rectangle2D> SCREENS =
            List.of(new Rectangle2D(0, 0, 1920, 1080), new Rectangle2D(-1280, 0, 1280, 1024));

    @ParameterizedTest
    @ValueSource(strings = {"100 50 1120 740 false", "-1200 0 800 600 true", "-7 0 960 1080 false"})
    void aPlaceThatFitsIsRestored(String text) {
        assertThat(Placement.parse(text, SCREENS)).map(Placement::text).hasValue(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nonsense", "2000 0 800 600 false", "0 0 2560 1440 false", "NaN NaN 0 0 false"})
    void anyOtherIsNot(String text) {
        assertThat(Placement.parse(text, SCREENS)).isEmpty();
    }
}
