package wordtray.service.storage;

import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordtray.core.game.FamilyFilter;
import wordtray.core.mode.Round;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Language;
import wordtray.service.events.ServiceEvent;
import wordtray.store.Snapshot;
import wordtray.store.Store;
import wordtray.store.Transaction;
import wordtray.store.UnsolvedRound;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/**
 * The store as the services use it. A write returns at once, and waits in order until the store takes it, however long
 * that is. A read first lets the waiting writes through, so it sees them if it can.
 */
public final class Storage {
    private static final System.Logger LOG = System.getLogger(Storage.class.getName());

    /** How long closing waits for another program to let go of the database, since there is no later try. */
    private static final Duration LAST_CHANCE = Duration.ofSeconds(10);

    private final Store store;
    private final Executor saver;
    private final Executor later;
    private final Consumer<ServiceEvent> events;
    private final Map<Language, FamilyFilter> filters = new ConcurrentHashMap<>();
    private final WriteQueue writes = new WriteQueue();
    private final AtomicBoolean retryPlanned = new AtomicBoolean();
    private final AtomicBoolean backupWanted = new AtomicBoolean();
    private @Nullable StoreException failing;

    /** Whether this copy has stored anything that the backup lacks. */
    private boolean backupIsBehind;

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

    /** Whether a change with this key has yet to be committed. */
    public boolean isWaiting(Object key) {
        return writes.has(key);
    }

    /** Runs a transaction now. */
    @Blocking
    public <T> T call(Function<Transaction, T> work) {
        flush();
        try {
            return store.transaction(work);
        } catch (StoreException failure) {
            log(failure);
            throw failure;
        }
    }

    /** Runs a transaction that a game can do without. A failure is reported, and not thrown. */
    @Blocking
    public <T> T callOr(T otherwise, Function<Transaction, T> work) {
        return otherwise(otherwise, () -> call(work));
    }

    /** Finds rounds in a transaction, and solves their boards once the database is free again. */
    @Blocking
    public List<Round> rounds(boolean familyFilter, Function<Transaction, List<UnsolvedRound>> query) {
        return store.repairing(() -> call(query).stream()
                .map(stored -> stored.solve(language -> filters.computeIfAbsent(language, Language::loadFilter))
                        .underFamilyFilter(familyFilter))
                .toList());
    }

    /** Finds rounds that a game can do without. If the store fails, that is reported and there are none. */
    @Blocking
    public List<Round> roundsOrNone(boolean familyFilter, Function<Transaction, List<UnsolvedRound>> query) {
        return otherwise(List.of(), () -> rounds(familyFilter, query));
    }

    /** Deletes something from the backup too. A new backup is made at once, or if one is due. */
    @Blocking
    public synchronized void erase(Consumer<Transaction> deletion, boolean backUpNow) {
        // A change that is still waiting could bring back what is deleted.
        flushOrFail();
        store.erase(deletion);
        writes.forgetWritten();
        backUp(backUpNow);
    }

    /** Puts back what was deleted. */
    public void restore(Snapshot snapshot) {
        write(snapshot, transaction -> transaction.restore(snapshot));
        backUpSoon();
    }

    /** Writes a copy of the database, with all that is waiting, to a file that does not exist. */
    @Blocking
    public void copyTo(Path file) {
        flushOrFail();
        store.copyTo(file);
    }

    private synchronized void flushOrFail() {
        flush();
        if (failing != null) {
            throw failing;
        }
    }

    /** A backup takes a while, so it waits until whatever the player is waiting for has been read. */
    public void backUpSoon() {
        if (!backupWanted.getAndSet(true)) {
            later.execute(this::backUpIfWanted);
        }
    }

    /** Saves what is waiting, and leaves a backup that has all of it. */
    @Blocking
    public synchronized void close() {
        long start = System.nanoTime();
        do {
            flush();
        } while (!closed && isHeldByAnother() && System.nanoTime() - start < LAST_CHANCE.toNanos());
        if (!closed && writes.isEmpty() && (backupWanted.get() || backupIsBehind)) {
            backUp(true);
        }
        closed = true;
        store.close();
    }

    private boolean isHeldByAnother() {
        return failing != null && failing.reason() == StoreException.Reason.BUSY;
    }

    private <T> T otherwise(T otherwise, Supplier<T> work) {
        try {
            return work.get();
        } catch (StoreException failure) {
            events.accept(new ServiceEvent.StoreFailed(failure));
            return otherwise;
        }
    }

    private synchronized void flush() {
        try {
            while (!closed && writes.writeNext(store)) {
                backupIsBehind = true;
            }
            if (failing != null && !closed) {
                failing = null;
                events.accept(new ServiceEvent.SavedAtLast());
            }
        } catch (StoreException failure) {
            failing = failure;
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
        if (!closed && writes.isEmpty() && backupWanted.getAndSet(false)) {
            backUp(false);
        }
    }

    private void backUp(boolean always) {
        backupIsBehind = true;
        try {
            if (store.backUp(always)) {
                backupIsBehind = false;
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
