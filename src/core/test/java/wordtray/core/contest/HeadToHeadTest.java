package wordtray.core.contest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeadToHeadTest {
    private static Scoreline round(int own, Strength rival, int... points) {
        List<Scoreline.Score> scores = new ArrayList<>(List.of(new Scoreline.Score(new Contestant.You(), own)));
        for (int each : points) {
            scores.add(new Scoreline.Score(new Contestant.Computer(rival, scores.size()), each));
        }
        return new Scoreline(scores);
    }

    @Test
    void twoRivalsOfOneStrengthCountOnceAsTheBetter() {
        Map<Contestant, HeadToHead> records = HeadToHead.of(
                List.of(round(5, Strength.KEEN, 4, 6), round(5, Strength.KEEN, 5), round(5, Strength.KEEN, 1, 2)));

        assertThat(records.values()).containsExactly(new HeadToHead(1, 1, 1));
    }

    @Test
    void aTableIsNobodysOwnRound() {
        Scoreline table = new Scoreline(List.of(
                new Scoreline.Score(new Contestant.Person("Ann"), 3),
                new Scoreline.Score(new Contestant.Unnamed(2), 3)));

        assertThat(table.winners()).hasSize(2);
        assertThat(HeadToHead.of(List.of(table))).isEmpty();
    }

    @Test
    void theNextRivalIsAboveTheStrongestThatWasBeaten() {
        assertThat(HeadToHead.nextToBeat(Map.of())).hasValue(Strength.BEGINNER);
        assertThat(HeadToHead.nextToBeat(
                        HeadToHead.of(List.of(round(5, Strength.KEEN, 4), round(5, Strength.MASTER, 5)))))
                .hasValue(Strength.EXPERT);
        assertThat(HeadToHead.nextToBeat(HeadToHead.of(List.of(round(5, Strength.MASTER, 4)))))
                .isEmpty();
    }
}
