package wordtray.core.players;

import java.util.Collection;
import java.util.Optional;

/**
 * Someone in a round, and how they are shown. Only the id says who they are: the rest is a label, and may change.
 *
 * @param name empty where the id is enough to call them by, as with a rival, or a guest who gave no name
 */
public record Nametag(ParticipantId id, String name, Optional<Avatar> avatar) {
    public static Nametag of(ParticipantId id) {
        return of(id, "");
    }

    public static Nametag of(ParticipantId id, String name) {
        return new Nametag(id, name, Optional.empty());
    }

    public boolean is(ParticipantId other) {
        return id.equals(other);
    }

    public Nametag withName(String other) {
        return new Nametag(id, other, avatar);
    }

    /** A name that none of some others has, in any case: the wanted one, with a number after it if need be. */
    public static String freeName(String wanted, Collection<String> taken) {
        String free = wanted;
        for (int number = 2; !wanted.isEmpty() && taken.stream().anyMatch(free::equalsIgnoreCase); number++) {
            free = wanted + " " + number;
        }
        return free;
    }
}
