package wordtray.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.StoreException;

/**
 * What running copies hold, as locks on bytes of one empty file. The system frees them when a process ends, however it
 * ends, so none is ever stale. Byte 0 stands for the database, and the byte at a round's token for that round.
 */
final class Locks implements Claims {
    private static final Duration RETRY = Duration.ofMillis(2);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final DataFolder folder;
    private final Map<Long, FileLock> rounds = new HashMap<>();
    private final Set<Long> releasing = new HashSet<>();
    private @Nullable FileChannel file;

    Locks(DataFolder folder) {
        this.folder = folder;
    }

    /** Waits for this copy's turn at the database. It goes by the time, since some systems park for far longer. */
    FileLock database() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE.toNanos()) {
            FileLock lock = tryLock(0);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
        throw new StoreException(folder, StoreException.Reason.BUSY, null);
    }

    boolean canBeTaken() {
        try {
            return file().isOpen();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public boolean claim(long token) {
        FileLock lock = tryLock(token);
        if (lock != null) {
            rounds.put(token, lock);
        }
        return lock != null;
    }

    @Override
    public void release(long token) {
        releasing.add(token);
    }

    @Override
    public boolean isOwn(long token) {
        return rounds.containsKey(token);
    }

    @Override
    public boolean isFree(long token) {
        FileLock lock = tryLock(token);
        close(lock);
        return lock != null;
    }

    /** A transaction is starting, so whatever an earlier one failed to commit is void. */
    void begin() {
        releasing.clear();
    }

    /** A transaction has committed. */
    void commit() {
        releasing.forEach(token -> close(rounds.remove(token)));
        releasing.clear();
    }

    void close() {
        rounds.clear();
        close(file);
        file = null;
    }

    private void close(@Nullable AutoCloseable resource) {
        try {
            if (resource != null) {
                resource.close();
            }
        } catch (Exception failure) {
            throw new StoreException(folder, StoreException.Reason.OTHER, failure);
        }
    }

    private @Nullable FileLock tryLock(long position) {
        try {
            return file().tryLock(position, 1, false);
        } catch (OverlappingFileLockException _) {
            return null;
        } catch (IOException failure) {
            throw new StoreException(folder, StoreException.Reason.OTHER, failure);
        }
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            folder.create();
            file = FileChannel.open(folder.file("wordtray.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }
        return file;
    }
}
