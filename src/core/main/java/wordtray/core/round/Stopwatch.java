package wordtray.core.round;

import java.time.Duration;

/** Adds up the time that it has been running. */
final class Stopwatch {

    private final Ticker ticker;
    private Duration banked;
    private long startedAt;
    private boolean running;

    Stopwatch(Ticker ticker, Duration elapsed) {
        this.ticker = ticker;
        this.banked = elapsed;
    }

    boolean isRunning() {
        return running;
    }

    void start() {
        if (!running) {
            startedAt = ticker.nanos();
            running = true;
        }
    }

    void stop() {
        banked = elapsed();
        running = false;
    }

    Duration elapsed() {
        return running ? banked.plusNanos(ticker.nanos() - startedAt) : banked;
    }
}
