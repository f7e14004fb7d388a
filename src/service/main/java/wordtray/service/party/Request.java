package wordtray.service.party;

/**
 * Something that a guest has asked for, which waits for the host.
 *
 * @param seat the number of the seat that it is about
 * @param name the name that is wanted, or that of the seat which is wanted back
 * @param token that of the phone which asks
 */
public record Request(Kind kind, int seat, String name, String token) {
    public enum Kind {
        /** A name that the family filter doubts. The room must not see it unless the host allows it. */
        NAME,
        /** A seat, from another browser than the one that had it. */
        RETURN
    }
}
