package wordtray.core.round;

import java.time.Duration;

/**
 * Time that leaves out the machine's sleep.
 *
 * <p>Some systems' monotonic clocks run on through sleep and some do not, so this one watches for gaps. Read it
 * several times a second: a gap of more than two seconds between readings is taken for sleep, and counts for nothing.
 */
public final class AwakeTicker implements Ticker {

    private static final long LONGEST_GAP = Duration.ofSeconds(2).toNanos();

    private final Ticker source;
    private long lastReading;
    private long awake;

    public AwakeTicker(Ticker source) {
        this.source = source;
        this.lastReading = source.nanos();
    }

    @Override
    public long nanos() {
        long reading = source.nanos();
        long gap = reading - lastReading;
        lastReading = reading;
        if (gap <= LONGEST_GAP) {
            awake += gap;
        }
        return awake;
    }
}
