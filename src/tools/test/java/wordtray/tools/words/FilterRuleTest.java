package wordtray.tools.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.words.Folding;

class FilterRuleTest {
    private static final FilterRule RULE = new FilterRule(entries("pöx"), entries("darn.*", "pox"), entries("darnel"));

    @ParameterizedTest
    @CsvSource({
        "pox, pox, GRAVE",
        "poxes, pox, GRAVE",
        "poxed, pox darn, RUDE",
        "poxy, pox epoxy, CLEAN",
        "darnedest, other, RUDE",
        "darnel, darn, CLEAN",
        "undarned, undarned, CLEAN"
    })
    void anInflectionGoesWithItsMildestBase(String word, String bases, FilterRule.Grade grade) {
        assertThat(RULE.grade(word, List.of(bases.split(" ")))).isEqualTo(grade);
    }

    @Test
    void englishDoublesOrDropsALetter() {
        assertThat(Stream.of("nab", "bore", "tarry").flatMap(EnglishProfanity::forms))
                .contains("nabs", "nabbed", "boring", "tarries");
    }

    private static Entries entries(String... entries) {
        return Entries.of(Folding.PLAIN, List.of(entries));
    }
}
