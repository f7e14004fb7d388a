package wordtray.app.progress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxesTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "5, 1", "6, 2", "11, 5", "26, 10", "100, 20", "50000, 10000", "50001, 20000"})
    void ticksAreWholeRoundAndFew(long most, long unit) {
        assertThat(Axes.unit(most)).isEqualTo(unit);
    }
}
