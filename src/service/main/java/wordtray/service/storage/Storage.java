package wordtray.service.storage;

import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import wordtray.service.events.ServiceEvent;
import wordtray.store.Store;
import wordtray.store.Transaction;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/**
 * The store as the services use it. A write returns at once, and waits in order until the store takes it, however long
 * that is. A read first lets the waiting writes through, so it sees them if it can.
 */
public final class Storage {
    private static final System.Logger LOG = System.getLogger(Storage.class.getName());

    private final Store store;
    private final Executor saver;
    private final Executor later;
    private final Consumer<ServiceEvent> events;
    private final WriteQueue writes = new WriteQueue();
    private final AtomicBoolean retryPlanned = new AtomicBoolean();
    private final AtomicBoolean backupWanted = new AtomicBoolean();
    private boolean failing;
    private boolean closed;

    public Storage(
            DataFolder folder, InstantSource clock, Executor saver, Executor later, Consumer<ServiceEvent> events) {
        this.store =
                new Store(folder, clock, this::recovered, kept -> events.accept(new ServiceEvent.KeptBackup(kept)));
        this.saver = saver;
        this.later = later;
        this.events = events;
    }

    /** Writes a change in place of any with the same key that is still waiting. It must bear being run twice. */
    public void write(Object key, Consumer<Transaction> change) {
        writes.add(key, change);
        saver.execute(this::flush);
    }

    /** Slow. Runs a transaction now. */
    public <T> T call(Function<Transaction, T> work) {
        flush();
        try {
            return store.transaction(work);
        } catch (StoreException failure) {
            log(failure);
            throw failure;
        }
    }

    /** The same for work that a game can do without. A failure is reported, and not thrown. */
    public <T> T callOr(T otherwise, Function<Transaction, T> work) {
        try {
            return call(work);
        } catch (StoreException failure) {
            events.accept(new ServiceEvent.StoreFailed(failure));
            return otherwise;
        }
    }

    /** Slow. Deletes something for good: from the backup too. A new backup is made at once, or if one is due. */
    public synchronized void erase(Consumer<Transaction> deletion, boolean backUpNow) {
        flush();
        store.erase(deletion);
        writes.forgetWritten();
        store.backUp(backUpNow);
    }

    /** A backup takes a while, so it waits until whatever the player is waiting for has been read. */
    public void backUpSoon() {
        if (!backupWanted.getAndSet(true)) {
            later.execute(this::backUpIfWanted);
        }
    }

    public synchronized void close() {
        flush();
        backUpIfWanted();
        closed = true;
        store.close();
    }

    private synchronized void flush() {
        try {
            while (!closed && writes.writeNext(store)) {
                if (failing && writes.isEmpty()) {
                    failing = false;
                    events.accept(new ServiceEvent.SavedAtLast());
                }
            }
        } catch (StoreException failure) {
            failing = true;
            report(failure);
            planRetry();
        }
    }

    private void planRetry() {
        if (!retryPlanned.getAndSet(true)) {
            later.execute(() -> {
                retryPlanned.set(false);
                flush();
                backUpIfWanted();
            });
        }
    }

    private synchronized void backUpIfWanted() {
        flush();
        if (closed || !writes.isEmpty() || !backupWanted.getAndSet(false)) {
            return;
        }
        try {
            if (store.backUp(false)) {
                writes.forgetWritten();
            }
        } catch (StoreException failure) {
            report(failure);
        }
        // A backup reads everything, so it may be the first to meet damage.
        flush();
    }

    private void recovered(Recovery recovery) {
        writes.repeatWritten();
        events.accept(new ServiceEvent.Recovered(recovery));
        planRetry();
    }

    private void report(StoreException failure) {
        log(failure);
        events.accept(new ServiceEvent.StoreFailed(failure));
    }

    private static void log(StoreException failure) {
        LOG.log(System.Logger.Level.WARNING, "Store failed", failure);
    }
}
