package wordtray.app;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Real background threads, which a test can wait for, or hold back to make their work slow. */
final class Threads implements AutoCloseable {
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final ExecutorService saver = Executors.newSingleThreadExecutor();
    private final AtomicInteger busy = new AtomicInteger();
    private final Queue<Runnable> held = new ConcurrentLinkedQueue<>();
    private volatile boolean holding;

    Executor workers() {
        return work -> run(work, workers);
    }

    Executor saver() {
        return work -> run(work, saver);
    }

    boolean isIdle() {
        return busy.get() == 0;
    }

    /** Keeps back whatever is started during an action. */
    void holdDuring(Runnable action) {
        holding = true;
        action.run();
        holding = false;
    }

    void release() {
        Stream.generate(held::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
    }

    private void run(Runnable work, Executor threads) {
        if (holding) {
            held.add(() -> run(work, threads));
            return;
        }
        busy.incrementAndGet();
        threads.execute(() -> {
            try {
                work.run();
            } finally {
                busy.decrementAndGet();
            }
        });
    }

    @Override
    public void close() {
        workers.close();
        saver.close();
    }
}
