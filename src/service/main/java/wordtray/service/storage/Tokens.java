package wordtray.service.storage;

import java.security.SecureRandom;

/** Makes the numbers that name rounds, matches and parties. */
public final class Tokens {
    /** A token is also a position in the lock file, so it stays well within what file systems allow. */
    private static final long LIMIT = 1L << 53;

    private Tokens() {}

    public static long fresh() {
        return new SecureRandom().nextLong(1, LIMIT);
    }
}
