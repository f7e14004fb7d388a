package wordtray.app;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import wordtray.core.round.Ticker;
import wordtray.service.round.Metronome;

/** Time that moves only when a test moves it. The metronome beats once for each move. */
public final class TestTicker implements Ticker, Metronome {
    private final List<Runnable> beats = new CopyOnWriteArrayList<>();
    private volatile long now;

    @Override
    public long nanos() {
        return now;
    }

    public void jump(Duration time) {
        now += time.toNanos();
        beats.forEach(Runnable::run);
    }

    @Override
    public Runnable start(Runnable beat) {
        beats.add(beat);
        return () -> beats.remove(beat);
    }

    /** Passes the time a second at a time, as it does while the machine is awake. */
    public void pass(int seconds, Runnable eachSecond) {
        for (int second = 0; second < seconds; second++) {
            jump(Duration.ofSeconds(1));
            eachSecond.run();
        }
    }
}
