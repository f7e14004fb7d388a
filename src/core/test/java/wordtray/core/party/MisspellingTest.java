package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisspellingTest {
    @ParameterizedTest
    @CsvSource({"neccesary, necessary", "iland, island", "rivver, river", "rover, river", "so,", "garden,"})
    void wrongLettersAreATryAtTheNearestTargetIfTheyAreNearIt(String tried, String target) {
        assertThat(Misspelling.of(tried, List.of("necessary", "island", "river", "go")))
                .isEqualTo(Optional.ofNullable(target));
    }
}
