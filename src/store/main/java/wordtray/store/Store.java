package wordtray.store;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import wordtray.core.threads.Blocking;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/**
 * The database. It runs one transaction at a time across all running copies. Any call may throw a {@link
 * StoreException}. See {@code docs/storage.md}.
 *
 * <p>Each transaction takes a lock, opens the file, and closes it again. That costs about a millisecond, and means that
 * no copy has the file open while another migrates, backs up or replaces it.
 */
@Blocking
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
        this.folder = folder;
        this.backup = new Backup(folder, clock);
        this.locks = new Locks(folder);

        this.recoveries = recoveries;
        this.keptBackups = keptBackups;
    }

    /**
     * Runs work, which is on the disk by the time that this returns. Every other copy waits meanwhile, so the work
     * should do nothing slow. It runs a second time if the database has to be restored or repaired.
     */
    public <T> T transaction(Function<Transaction, T> work) {
        return repairing(() -> open(sql -> commit(sql, _ -> work.apply(new Transaction(sql, locks)))));
    }

    /** Runs work that reads stored values. If it meets one that is unreadable, it runs again after a repair. */
    public <T> T repairing(Supplier<T> work) {
        try {
            return work.get();
        } catch (UnreadableValueException _) {
            open(this::repair);
        }
        try {
            return work.get();
        } catch (UnreadableValueException failure) {
            throw new StoreException(folder, StoreException.Reason.DAMAGED, failure);
        }
    }

    /** Deletes something from the backup, and then from the database. */
    public void erase(Consumer<Transaction> deletion) {
        open(sql -> commit(sql, _ -> {
            deletion.accept(new Transaction(sql, locks));
            backup.erase(copy -> deletion.accept(new Transaction(copy, locks)));
            return true;
        }));
    }

    /** Makes a backup if one is due, or whether or not, and says whether it did. Damage is never copied into it. */
    public boolean backUp(boolean always) {
        if (!always && !open(_ -> backup.isDue(folder.database()))) {
            return false;
        }
        return open(sql -> {
            Backup.requireSound(sql);
            if (!withRepair(sql, Repair::changesAreReadable)) {
                repair(sql);
            }
            backup.make(sql).ifPresent(keptBackups);
            return true;
        });
    }

    /** Writes a copy of the database, at today's version, to a file that does not exist. */
    public void copyTo(Path file) {
        open(sql -> {
            commit(sql, _ -> true);
            Backup.requireSound(sql);
            sql.run("VACUUM INTO ?", file.toString());
            return true;
        });
    }

    /** Frees any round that this copy was playing, for another to continue. */
    @Override
    public synchronized void close() {
        locks.close();
    }

    private <T> T commit(Sql sql, Work<T> work) throws IOException {
        locks.begin();
        sql.run("BEGIN");
        Schema.migrate(sql, folder);
        T result = work.run(sql);
        sql.run("COMMIT");
        locks.commit();
        return result;
    }

    /** Gives false if there was nothing to repair. */
    private boolean repair(Sql sql) throws IOException {
        Path aside = backup.setAside(folder.database());
        OptionalInt lost = OptionalInt.empty();
        try {
            lost = withRepair(sql, Repair::run);
        } finally {
            if (lost.isEmpty()) {
                Files.delete(aside);
            }
        }
        lost.ifPresent(count -> recoveries.accept(new Recovery.Repaired(aside, count)));
        return lost.isPresent();
    }

    private <T> T withRepair(Sql sql, Function<Repair, T> work) throws IOException {
        boolean attached = backup.attachTo(sql);
        T result = commit(sql, _ -> work.apply(new Repair(sql, new Transaction(sql, locks), attached)));
        if (attached) {
            sql.run("DETACH " + Backup.ATTACHED);
        }
        return result;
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
                if (!failure.isDamage()
                        && !(failure.reason() == StoreException.Reason.UNEXPECTED && !attempt(Schema::agrees, false))) {
                    throw failure;
                }
                recoveries.accept(recover());
                return attempt(work, false);
            }
        }
    }

    /** A sound database that only states the wrong version is corrected. Any other makes way for the backup. */
    private Recovery recover() throws IOException {
        OptionalInt version = misstatedVersion();
        if (version.isEmpty()) {
            return backup.restore(folder.database());
        }
        Path aside = backup.setAside(folder.database());
        try (Sql sql = new Sql(folder.database(), false)) {
            sql.run("PRAGMA user_version = " + version.getAsInt());
        }
        return new Recovery.Repaired(aside, 0);
    }

    /** The version of the tables, if that is not the one stated and nothing else is wrong. */
    private OptionalInt misstatedVersion() {
        try (Sql sql = new Sql(folder.database(), true)) {
            Backup.requireSound(sql);
            return Schema.versionOfTables(sql).stream()
                    .filter(version -> version > 0 && !Schema.agrees(sql))
                    .findFirst();
        } catch (UncheckedSqlException _) {
            return OptionalInt.empty();
        }
    }

    private <T> T attempt(Work<T> work, boolean readOnly) throws IOException {
        try (Sql sql = new Sql(folder.database(), readOnly)) {
            return work.run(sql);
        }
    }
}
