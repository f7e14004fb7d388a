package wordtray.tools.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurkishVerbsTest {
    private static final TurkishVerbs VERBS = new TurkishVerbs(List.of("oynamak", "gitmek", "okumak", "masa"));

    @ParameterizedTest
    @CsvSource({
        "oynuyor, oynamak",
        "oynamıyorum, oynamak",
        "gidiyorlar, gitmek",
        "gideceğim, gitmek",
        "okudu, okumak",
        "masada,",
        "okul,"
    })
    void aFormLeadsToItsVerb(String word, String verb) {
        assertThat(VERBS.infinitiveOf(word)).isEqualTo(Optional.ofNullable(verb));
    }
}
