package wordtray.store;

import java.nio.file.Path;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.input.BackupProblem;
import wordtray.lexicon.input.InputException;
import wordtray.store.disk.DataFolder;

/** A copy of a database that has come from outside the data folder, and cannot yet be trusted. */
public final class ForeignDatabase {
    private ForeignDatabase() {}

    /**
     * Brings it up to today's version, and reads everything in it.
     *
     * @throws InputException if it is from a newer version, or any of it cannot be read
     */
    @Blocking
    public static void check(Path file) {
        DataFolder folder = new DataFolder(String.valueOf(file.getParent()));
        try (Sql sql = new Sql(file, false)) {
            sql.run("PRAGMA trusted_schema = OFF");
            Backup.requireSound(sql);
            if (sql.number("PRAGMA user_version") > Schema.VERSION) {
                throw new InputException(new BackupProblem.Newer());
            }
            if (sql.number("PRAGMA user_version") <= 0
                    || !Schema.agrees(sql)
                    || sql.number("SELECT count(*) FROM sqlite_schema WHERE type = 'trigger'") > 0) {
                throw new InputException(new BackupProblem.NotABackup());
            }
            sql.run("BEGIN");
            Schema.migrate(sql, folder);
            sql.run("COMMIT");
            if (!new Repair(sql, new Transaction(sql, new Locks(folder)), false).allIsReadable()) {
                throw new InputException(new BackupProblem.Damaged());
            }
        } catch (UncheckedSqlException _) {
            throw new InputException(new BackupProblem.Damaged());
        }
    }
}
