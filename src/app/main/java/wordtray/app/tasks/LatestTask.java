package wordtray.app.tasks;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work of which only the latest result is wanted, so that a slow answer never overwrites a newer one. */
public final class LatestTask {
    private final AtomicLong latest = new AtomicLong();

    private final Tasks tasks;

    public LatestTask(Tasks tasks) {
        this.tasks = tasks;
    }

    public <T> void run(Supplier<T> work, Consumer<T> done) {
        long number = latest.incrementAndGet();
        tasks.run(
                () -> number == latest.get() ? Optional.of(work.get()) : Optional.<T>empty(),
                result -> result.filter(_ -> number == latest.get()).ifPresent(done));
    }

    /** Drops whatever is on its way. */
    public void cancel() {
        latest.incrementAndGet();
    }
}
