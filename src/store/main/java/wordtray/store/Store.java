package wordtray.store;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.function.Consumer;
import java.util.function.Function;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/**
 * The database. It runs one transaction at a time across all running copies. Any call may be slow, and may throw a
 * {@link StoreException}. See {@code docs/storage.md}.
 *
 * <p>Each transaction takes a lock, opens the file, and closes it again. That costs about a millisecond, and means that
 * no copy has the file open while another migrates, backs up or replaces it.
 */
public final class Store implements AutoCloseable {
    @FunctionalInterface
    private interface Work<T> {
        T run(Sql sql) throws IOException;
    }

    private final DataFolder folder;
    private final Backup backup;
    private final Locks locks;
    private final Consumer<Recovery> recoveries;
    private final Consumer<Path> keptBackups;

    /** Nothing is opened until it is needed. A backup is kept if it has rounds that the database has lost. */
    public Store(DataFolder folder, InstantSource clock, Consumer<Recovery> recoveries, Consumer<Path> keptBackups) {
        this.keptBackups = keptBackups;
        this.folder = folder;
        this.backup = new Backup(folder, clock);
        this.locks = new Locks(folder);
        this.recoveries = recoveries;
    }

    /**
     * Runs work, which is on the disk by the time that this returns. Every other copy waits meanwhile, so the work
     * should do nothing slow. It runs a second time if the database has to be restored.
     */
    public <T> T transaction(Function<Transaction, T> work) {
        return open(sql -> {
            sql.run("BEGIN");
            Schema.migrate(sql, folder);
            T result = work.apply(new Transaction(sql, locks));
            sql.run("COMMIT");
            return result;
        });
    }

    /** Deletes something from the backup, and then from the database. */
    public void erase(Consumer<Transaction> deletion) {
        open(sql -> {
            sql.run("BEGIN");
            Schema.migrate(sql, folder);
            deletion.accept(new Transaction(sql, locks));
            backup.erase(copy -> deletion.accept(new Transaction(copy, locks)));
            sql.run("COMMIT");
            return true;
        });
    }

    /** Makes a backup if one is due, or whether or not, and says whether it did. */
    public boolean backUp(boolean always) {
        return open(sql -> {
            Schema.migrate(sql, folder);
            boolean due = always || backup.isDue(folder.database());
            if (due) {
                backup.make(sql).ifPresent(keptBackups);
            }
            return due;
        });
    }

    /** Frees any round that this copy was playing, for another to continue. */
    @Override
    public synchronized void close() {
        locks.close();
    }

    private synchronized <T> T open(Work<T> work) {
        try {
            return isReadOnly() ? attempt(work, true) : attemptInTurn(work);
        } catch (UncheckedSqlException failure) {
            throw new StoreException(folder, failure.reason(), failure);
        } catch (IOException | InvalidPathException failure) {
            throw new StoreException(folder, StoreException.Reason.OTHER, failure);
        }
    }

    /**
     * What is on a read-only disk can still be shown, and needs no lock since nobody can change it. Java may call a
     * Windows share read-only when it is not, so the lock file has the last word.
     */
    private boolean isReadOnly() {
        return Files.exists(folder.database()) && !Files.isWritable(folder.file("")) && !locks.canBeTaken();
    }

    private <T> T attemptInTurn(Work<T> work) throws IOException {
        try (FileLock _ = locks.database()) {
            try {
                return attempt(
                        sql -> {
                            if (backup.hasOutlived(sql)) {
                                throw UncheckedSqlException.damage("The database is empty");
                            }
                            return work.run(sql);
                        },
                        false);
            } catch (UncheckedSqlException failure) {
                if (!failure.isDamage()) {
                    throw failure;
                }
                recoveries.accept(backup.restore(folder.database()));
                return attempt(work, false);
            }
        }
    }

    private <T> T attempt(Work<T> work, boolean readOnly) throws IOException {
        try (Sql sql = new Sql(folder.database(), readOnly)) {
            return work.run(sql);
        }
    }
}
