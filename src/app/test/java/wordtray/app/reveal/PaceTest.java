package wordtray.app.reveal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aBigPartysRevealIsHurriedButNotItsLastWords() {
        Pace pace = new Pace(24, Collections.nCopies(400, 5));

        assertThat(IntStream.range(0, 400).mapToObj(pace::ofScored).reduce(Duration.ZERO, Duration::plus))
                .isLessThan(Duration.ofSeconds(40));
        assertThat(pace.ofScored(399))
                .isEqualTo(new Pace(0, List.of(5)).ofScored(0))
                .isGreaterThan(pace.ofScored(0));
    }
}
