package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisspellingTest {
    @ParameterizedTest
    @CsvSource({"recieve, receive", "beleive, believe", "seperate, separate", "iland, island", "sea,"})
    void aTryBelongsToTheNearestTarget(String tried, String target) {
        assertThat(Misspelling.of(tried, List.of("believe", "receive", "separate", "island")))
                .isEqualTo(Optional.ofNullable(target));
    }

    @ParameterizedTest
    @CsvSource({"favorite, favourite, true", "rivet, river, false", "believes, believe, false"})
    void aRealWordIsATryOnlyAtALongTargetThatItIsNoFormOf(String word, String target, boolean meant) {
        assertThat(Misspelling.mayBeMeantFor(word, target)).isEqualTo(meant);
    }
}
