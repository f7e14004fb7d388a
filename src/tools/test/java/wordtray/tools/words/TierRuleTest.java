package wordtray.tools.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.words.Tier;
import wordtray.tools.words.TierRule.Doubt;
import wordtray.tools.words.TierRule.Evidence;

class TierRuleTest {
    private static final Map<String, Evidence> WORDS = Map.of(
            "rose", new Evidence(4.2, Doubt.SOME, List.of("rose")),
            "roses", new Evidence(3.4, Doubt.NONE, List.of("rose")),
            "mark", new Evidence(4.2, Doubt.SOME, List.of("mark")),
            "the", new Evidence(4.2, Doubt.ALL, List.of("the")),
            "hail", new Evidence(0, Doubt.NONE, List.of("hail")),
            "hails", new Evidence(0, Doubt.NONE, List.of("hail")),
            "ear", new Evidence(0, Doubt.NONE, List.of("ear")),
            "ears", new Evidence(3.1, Doubt.NONE, List.of("ear")),
            "yclept", new Evidence(0, Doubt.NONE, List.of("yclept")));

    @ParameterizedTest
    @CsvSource({
        "rose, EVERYDAY",
        "mark, UNCOMMON",
        "the, OBSCURE",
        "hail, EVERYDAY",
        "hails, UNCOMMON",
        "ear, UNCOMMON",
        "yclept, OBSCURE"
    })
    void aWordIsJudgedWithItsKin(String word, Tier tier) {
        assertThat(new TierRule(WORDS.keySet(), Set.of("hail"), WORDS::get).of(word))
                .isEqualTo(tier);
    }
}
