package wordtray.data.store;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on the database, one piece at a time across all running copies.
 *
 * <p>Each piece takes a lock, opens the file, and closes it again. That costs about a millisecond, and means that no
 * copy has the file open while another migrates, backs up or replaces it.
 */
final class Database {

    @FunctionalInterface
    interface Work<T> {
        T run(Sql sql) throws SQLException, IOException;
    }

    @FunctionalInterface
    interface Change {
        void run(Sql sql) throws SQLException, IOException;
    }

    private final DataFolder folder;
    private final Backup backup;
    private final Consumer<String> notices;
    private @Nullable Locks locks;

    Database(DataFolder folder, InstantSource clock, Consumer<String> notices) {
        this.folder = folder;
        this.backup = new Backup(folder, clock);
        this.notices = notices;
    }

    /** Runs work in one transaction, which is on the disk by the time that this returns. */
    <T> T ask(Work<T> work) {
        return open(sql -> {
            sql.run("BEGIN");
            Schema.migrate(sql, file());
            T result = work.run(sql);
            sql.run("COMMIT");
            return result;
        });
    }

    void change(Change change) {
        ask(sql -> {
            change.run(sql);
            return true;
        });
    }

    void backUp(boolean always) {
        open(sql -> {
            Schema.migrate(sql, file());
            if (always || backup.isDue(file())) {
                backup.make(sql);
            }
            return true;
        });
    }

    /** Only for use inside a piece of work. */
    Locks locks() throws IOException {
        if (locks == null) {
            folder.create();
            locks = new Locks(folder.file("wordtray.lock"));
        }
        return locks;
    }

    synchronized void close() {
        try {
            if (locks != null) {
                locks.close();
                locks = null;
            }
        } catch (IOException failure) {
            throw new StoreException(folder, failure);
        }
    }

    private synchronized <T> T open(Work<T> work) {
        try {
            return isReadOnly() ? attempt(work, true) : attemptInTurn(work);
        } catch (SQLException | IOException | InvalidPathException failure) {
            throw new StoreException(folder, failure);
        }
    }

    /** What is on a read-only disk can still be shown, and needs no lock since nobody can change it. */
    private boolean isReadOnly() {
        return Files.exists(file()) && !Files.isWritable(folder.file(""));
    }

    private <T> T attemptInTurn(Work<T> work) throws SQLException, IOException {
        try (FileLock _ = locks().database()) {
            if (backup.hasBeenEmptied(file())) {
                notices.accept(backup.restore(file()));
            }
            try {
                return attempt(work, false);
            } catch (SQLException failure) {
                if (!StoreException.isDamage(failure)) {
                    throw failure;
                }
                notices.accept(backup.restore(file()));
                return attempt(work, false);
            }
        }
    }

    private <T> T attempt(Work<T> work, boolean readOnly) throws SQLException, IOException {
        try (Sql sql = new Sql(file(), readOnly)) {
            return work.run(sql);
        }
    }

    private Path file() {
        return folder.file("wordtray.db");
    }
}
