package wordtray.data.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import wordtray.data.text.Wording;

/**
 * What running copies hold, as locks on bytes of one empty file. The system frees them when a process ends, however it
 * ends, so none is ever stale. Byte 0 stands for the database, and the byte at a round's token for that round.
 */
final class Locks implements Closeable {
    private static final Duration RETRY = Duration.ofMillis(2);
    private static final int RETRIES = 10_000;

    private final FileChannel file;
    private final Map<Long, FileLock> rounds = new HashMap<>();

    Locks(Path path) throws IOException {
        file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** Waits for this copy's turn at the database, for about 20 seconds. */
    FileLock database() throws IOException {
        for (int tries = 0; tries < RETRIES; tries++) {
            FileLock lock = tryLock(0);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
        throw new IOException(Wording.say("store.busy"));
    }

    /** Takes a round for this copy to play, unless it is being played already, here or elsewhere. */
    boolean claim(long token) throws IOException {
        FileLock lock = tryLock(token);
        if (lock != null) {
            rounds.put(token, lock);
        }
        return lock != null;
    }

    void release(long token) throws IOException {
        FileLock lock = rounds.remove(token);
        if (lock != null) {
            lock.release();
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private @Nullable FileLock tryLock(long position) throws IOException {
        try {
            return file.tryLock(position, 1, false);
        } catch (OverlappingFileLockException _) {
            return null;
        }
    }
}
