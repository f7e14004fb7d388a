package wordtray.app;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Real background threads, which a test can wait for, or hold back to make their work slow. */
final class Threads implements AutoCloseable {
    private record Work(Runnable job, Executor threads) {}

    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final ExecutorService saver = Executors.newSingleThreadExecutor();
    private final AtomicInteger busy = new AtomicInteger();
    private final Queue<Work> held = new ConcurrentLinkedQueue<>();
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

    /** From now on, keeps back all work until {@link #runHeld} runs it. */
    void hold() {
        holding = true;
    }

    /** Runs the work that has been kept back longest, and waits for it. Gives false if there is none. */
    boolean runHeld() {
        Work next = held.poll();
        if (next != null) {
            CompletableFuture.runAsync(next.job(), next.threads()).join();
        }
        return next != null;
    }

    void release() {
        holding = false;
        Stream.generate(held::poll).takeWhile(Objects::nonNull).forEach(work -> run(work.job(), work.threads()));
    }

    private void run(Runnable work, Executor threads) {
        if (holding) {
            held.add(new Work(work, threads));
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
