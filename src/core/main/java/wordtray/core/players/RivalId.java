package wordtray.core.players;

import java.util.Collection;
import java.util.stream.Stream;
import wordtray.core.rivals.Strength;

/** A computer rival. Those of one strength in a round are numbered from 1. */
public record RivalId(Strength strength, int number) implements ParticipantId {
    public static RivalId first(Strength strength) {
        return new RivalId(strength, 1);
    }

    /** The first rival of a strength that is not among some ids. */
    public static RivalId next(Strength strength, Collection<ParticipantId> taken) {
        return Stream.iterate(first(strength), rival -> new RivalId(strength, rival.number() + 1))
                .filter(rival -> !taken.contains(rival))
                .findFirst()
                .orElseThrow();
    }
}
