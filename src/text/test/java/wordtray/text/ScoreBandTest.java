package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import wordtray.core.rules.RuleSet;

class ScoreBandTest {
    private static String bands(RuleSet rules) {
        return ScoreBand.of(rules, Samples.messages()).stream()
                .map(band -> band.letters() + ": " + band.points())
                .collect(Collectors.joining("; "));
    }

    @Test
    void lengthsThatScoreAlikeShareABand() {
        assertThat(bands(RuleSet.HOUSE))
                .isEqualTo("3–4 letters: 1 point; 5 letters: 2 points; 6 letters: 3 points; "
                        + "7 letters: 4 points; 8 or more: 11 points");
        assertThat(bands(RuleSet.SUPER))
                .startsWith("4 letters: 1 point;")
                .endsWith("8 letters: 11 points; 9 or more: 2 a letter");
        assertThat(bands(RuleSet.OFFICIAL.withMinLength(10))).isEqualTo("10 or more: 11 points");
    }
}
