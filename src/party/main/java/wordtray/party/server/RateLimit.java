package wordtray.party.server;

import java.time.Duration;
import wordtray.core.round.Ticker;

/** Allows a burst of something, and then one more after each gap. Use it from one thread. */
final class RateLimit {
    private final Ticker ticker;
    private final long gap;
    private final long slack;

    /** When all that has been taken will have been given back. */
    private long rested;

    RateLimit(int burst, Duration gap, Ticker ticker) {
        this.ticker = ticker;
        this.gap = gap.toNanos();
        this.slack = (burst - 1) * this.gap;
        this.rested = ticker.nanos();
    }

    boolean isSpent() {
        return owed() > slack;
    }

    boolean isRested() {
        return owed() == 0;
    }

    void take() {
        rested = ticker.nanos() + owed() + gap;
    }

    private long owed() {
        return Math.max(0, rested - ticker.nanos());
    }
}
