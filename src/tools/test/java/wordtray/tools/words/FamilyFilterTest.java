package wordtray.tools.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class FamilyFilterTest {

    @Test
    void flagsInflectionsButNoInnocentWordOrItsForms() {
        Set<String> flagged =
                FamilyFilter.flagged(Set.of("drat", "curse", "nasty", "escort"), Set.of("escort", "cursed"));

        assertThat(flagged)
                .contains("drat", "drats", "dratted", "cursing", "nastiest")
                .doesNotContain("escort", "escorts", "cursed");
    }
}
