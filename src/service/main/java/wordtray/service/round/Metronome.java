package wordtray.service.round;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Wakes the rounds that are running, so that they notice the passing of time whether or not anyone is looking. */
@FunctionalInterface
public interface Metronome {
    /** For a round whose party keeps its time. */
    Metronome SILENT = _ -> () -> {};

    /** Runs a beat again and again, on another thread, until the result is run. */
    Runnable start(Runnable beat);

    /** Its threads are never interrupted, since that would close the store's lock file. */
    static Metronome every(Duration gap) {
        return beat -> {
            AtomicBoolean stopped = new AtomicBoolean();
            Thread.ofPlatform().daemon().name("metronome").start(() -> {
                LockSupport.parkNanos(gap.toNanos());
                while (!stopped.get()) {
                    beat.run();
                    LockSupport.parkNanos(gap.toNanos());
                }
            });
            return () -> stopped.set(true);
        };
    }
}
