package wordtray.party.server;

import java.time.Duration;

/** What a guest may ask of the host. {@code docs/party.md} states them. */
final class Limits {
    static final int CONNECTIONS = 600;

    /** A whole room may share an address, as in a school, and a browser opens seven connections to load the page. */
    static final int CONNECTIONS_FROM_ONE_ADDRESS = 450;

    static final int MESSAGE_BYTES = 1024;
    static final int WORD_CHARACTERS = 72;

    /** A phone that comes back sends all that it found while it was away. */
    static final int MESSAGE_BURST = 100;

    static final Duration MESSAGE_GAP = Duration.ofMillis(100);
    static final int GUESS_BURST = 5;
    static final Duration GUESS_GAP = Duration.ofSeconds(5);

    /** A phone that has this many messages waiting to reach it is dropped. It will come back for a fresh view. */
    static final int UNSENT_MESSAGES = 256;

    /** The page speaks every three seconds. */
    static final Duration SILENCE = Duration.ofSeconds(15);

    private Limits() {}
}
