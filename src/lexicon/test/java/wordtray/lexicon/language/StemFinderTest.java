package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.coach.Stems;

class StemFinderTest {
    @ParameterizedTest
    @CsvSource({
        "en, take, takes, true", "en, take, taken, true", "en, take, retake, true", "en, skate, skater, true",
        "en, ska, skater, false", "en, vid, videos, false", "en, her, heroes, false", "en, pan, panel, false",
        "de, haus, hauses, true", "fr, manger, mangez, true", "ru, дом, дому, true"
    })
    void twoWordsAreOfOneFamilyOnlyIfOneComesFromTheOther(String tag, String one, String other, boolean related) {
        Stems stems = new StemFinder(Language.of(tag)).find(Set.of(one, other));

        assertThat(stems.of(one).equals(stems.of(other))).isEqualTo(related);
    }
}
