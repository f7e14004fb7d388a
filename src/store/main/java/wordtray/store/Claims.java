package wordtray.store;

/** Which running copy is playing each round. A claim lasts until it is released or its copy ends. */
public interface Claims {
    /** Takes a round for this copy, unless it is being played already, here or elsewhere. */
    boolean claim(long token);

    /** Does nothing unless this copy has the round. */
    void release(long token);

    /** Whether no copy has the round. */
    default boolean isFree(long token) {
        boolean free = claim(token);
        if (free) {
            release(token);
        }
        return free;
    }
}
