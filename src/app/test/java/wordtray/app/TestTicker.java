package wordtray.app;

import java.time.Duration;
import wordtray.core.round.Ticker;

/** Time that moves only when a test moves it. */
public final class TestTicker implements Ticker {
    private volatile long now;

    @Override
    public long nanos() {
        return now;
    }

    public void jump(Duration time) {
        now += time.toNanos();
    }

    /** Passes the time a second at a time, as it does while the machine is awake. */
    public void pass(int seconds, Runnable eachSecond) {
        for (int second = 0; second < seconds; second++) {
            jump(Duration.ofSeconds(1));
            eachSecond.run();
        }
    }
}
