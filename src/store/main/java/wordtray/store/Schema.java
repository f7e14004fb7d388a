package wordtray.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.StoreException;

/** The database's version, and the migrations that bring an older one up to it, one file for each version. */
final class Schema {
    static final int VERSION = 6;

    private Schema() {}

    /** Runs inside the caller's transaction, so a migration happens whole or not at all. */
    static void migrate(Sql sql, DataFolder folder) throws IOException {
        long found = sql.number("PRAGMA user_version");
        if (found > VERSION) {
            throw new StoreException(folder, StoreException.Reason.NEWER_VERSION, null);
        }
        for (long version = Math.max(0, found) + 1; version <= VERSION; version++) {
            try (InputStream in = requireNonNull(Schema.class.getResourceAsStream("migration-" + version + ".sql"))) {
                sql.script(new String(in.readAllBytes(), UTF_8) + "PRAGMA user_version = " + version + ";");
            }
        }
    }
}
