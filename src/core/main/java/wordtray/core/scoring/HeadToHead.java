package wordtray.core.scoring;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;

/** The player's record against one opponent. */
public record HeadToHead(int won, int drawn, int lost) {
    public static final HeadToHead NONE = new HeadToHead(0, 0, 0);

    /**
     * The record against everyone in some rounds, in the order that they first appear. Two rivals of one strength count
     * once, as the better of them.
     */
    public static Map<ParticipantId, HeadToHead> of(List<Scoreline> rounds) {
        Map<ParticipantId, HeadToHead> records = new LinkedHashMap<>();
        for (Scoreline round : rounds) {
            round.owner()
                    .ifPresent(owner -> round.scores().stream()
                            .filter(score -> !score.who().is(owner))
                            .collect(Collectors.toMap(
                                    score -> firstOfKind(score.who().id()),
                                    Scoreline.Score::points,
                                    Math::max,
                                    LinkedHashMap::new))
                            .forEach((who, points) -> records.put(
                                    who, records.getOrDefault(who, NONE).after(round.pointsOf(owner), points))));
        }
        return records;
    }

    public static HeadToHead against(Strength rival, Map<ParticipantId, HeadToHead> records) {
        return records.getOrDefault(RivalId.first(rival), NONE);
    }

    /** The rival above the strongest that has been beaten. There is none above the Master. */
    public static Optional<Strength> nextToBeat(Map<ParticipantId, HeadToHead> records) {
        return List.of(Strength.values()).reversed().stream()
                .takeWhile(rival -> against(rival, records).won() == 0)
                .min(Comparator.naturalOrder());
    }

    public int played() {
        return won + drawn + lost;
    }

    private HeadToHead after(int own, int other) {
        return new HeadToHead(
                won + (own > other ? 1 : 0), drawn + (own == other ? 1 : 0), lost + (own < other ? 1 : 0));
    }

    private static ParticipantId firstOfKind(ParticipantId who) {
        return who instanceof RivalId rival ? RivalId.first(rival.strength()) : who;
    }
}
