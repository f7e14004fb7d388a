package wordtray.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.PlayerId;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;

class HeadToHeadTest {
    private static Scoreline round(int own, Strength rival, int... points) {
        List<Scoreline.Score> scores = new ArrayList<>(List.of(new Scoreline.Score(Nametag.of(PlayerId.FIRST), own)));
        for (int each : points) {
            scores.add(new Scoreline.Score(Nametag.of(new RivalId(rival, scores.size())), each));
        }
        return new Scoreline(scores, Optional.of(PlayerId.FIRST));
    }

    @Test
    void twoRivalsOfOneStrengthCountOnceAsTheBetter() {
        Map<ParticipantId, HeadToHead> records = HeadToHead.of(
                List.of(round(5, Strength.KEEN, 4, 6), round(5, Strength.KEEN, 5), round(5, Strength.KEEN, 1, 2)));

        assertThat(records.values()).containsExactly(new HeadToHead(1, 1, 1));
    }

    @Test
    void aPartyIsNobodysOwnRound() {
        Scoreline table = new Scoreline(List.of(
                new Scoreline.Score(Nametag.of(new GuestId(1), "Ann"), 3),
                new Scoreline.Score(Nametag.of(new GuestId(2)), 3)));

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
