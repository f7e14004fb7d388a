package wordtray.service.storage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.store.Store;
import wordtray.store.Transaction;
import wordtray.store.disk.StoreException;

/**
 * The changes that the store has yet to take, in order and with the latest under each key. It also remembers those that
 * were written since the last backup, so that they can be written again if the backup has to be restored.
 */
final class WriteQueue {
    /** The number tells a change from an equal one that has been queued since. */
    private record Write(Object key, Consumer<Transaction> change, long number) {}

    private final SequencedMap<Object, Write> waiting = new LinkedHashMap<>();
    private final SequencedMap<Object, Write> written = new LinkedHashMap<>();
    private long count;

    synchronized void add(Object key, Consumer<Transaction> change) {
        waiting.putLast(key, new Write(key, change, count++));
    }

    synchronized boolean has(Object key) {
        return waiting.containsKey(key);
    }

    synchronized boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Gives false if nothing is waiting. A change that the store fails on keeps its place. */
    boolean writeNext(Store store) {
        Write write = first();
        if (write == null) {
            return false;
        }
        try {
            store.transaction(transaction -> {
                write.change().accept(transaction);
                return true;
            });
        } catch (StoreException failure) {
            throw failure;
        } catch (RuntimeException fault) {
            // A fault of ours would only happen again, and must not hold up everything behind it.
            drop(write);
            throw fault;
        }
        markWritten(write);
        return true;
    }

    synchronized void forgetWritten() {
        written.clear();
    }

    synchronized void repeatWritten() {
        List<Write> again = Stream.concat(written.values().stream(), waiting.values().stream())
                .toList();
        written.clear();
        again.forEach(write -> add(write.key(), write.change()));
    }

    private synchronized @Nullable Write first() {
        return waiting.isEmpty() ? null : waiting.values().iterator().next();
    }

    private synchronized void drop(Write write) {
        waiting.remove(write.key(), write);
    }

    private synchronized void markWritten(Write write) {
        drop(write);
        written.putLast(write.key(), write);
    }
}
