package wordtray.store;

/** Which running copy is playing each round. A claim lasts until it is released or its copy ends. */
public interface Claims {
    /** Takes a round for this copy, unless it is being played already, here or elsewhere. */
    boolean claim(long token);

    /** Gives up a round once the transaction has committed, so that no other copy can take it up half saved. */
    void release(long token);

    /** Whether this copy has the round. */
    boolean isOwn(long token);

    /** Whether no copy has the round. */
    boolean isFree(long token);
}
