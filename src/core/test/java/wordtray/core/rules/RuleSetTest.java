package wordtray.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.board.Face;

class RuleSetTest {

    @ParameterizedTest
    @CsvSource({
        "2,0,0,0",
        "3,1,1,0",
        "4,1,1,1",
        "5,2,2,2",
        "6,3,3,3",
        "7,4,5,5",
        "8,11,11,11",
        "9,11,11,18",
        "17,11,11,34"
    })
    void pointsGoByLength(int length, int house, int official, int superBig) {
        assertThat(RuleSet.ALL)
                .extracting(rules -> rules.points("a".repeat(length)))
                .containsExactly(house, official, superBig);
    }

    @Test
    void aLowerMinimumLetsShortWordsScore() {
        assertThat(RuleSet.HOUSE.withMinLength(2).points("at")).isEqualTo(1);
    }

    @Test
    void aLetterOutsideTheBasicPlaneCountsOnce() {
        assertThat(RuleSet.HOUSE.isLongEnough("𐐨𐐩")).isFalse();
    }

    @Test
    void onlyHouseRulesDropTheU() {
        assertThat(RuleSet.ALL)
                .extracting(rules -> rules.readings(Face.QU))
                .containsExactly(List.of("qu", "q"), List.of("qu"), List.of("qu"));
    }
}
