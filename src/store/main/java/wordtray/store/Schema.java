package wordtray.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.StoreException;

/** The database's version, and the migrations that bring an older one up to it, one file for each version. */
final class Schema {
    static final int VERSION = 7;

    private Schema() {}

    /** Runs inside the caller's transaction, so a migration happens whole or not at all. */
    static void migrate(Sql sql, DataFolder folder) {
        long found = sql.number("PRAGMA user_version");
        if (found > VERSION) {
            throw new StoreException(folder, StoreException.Reason.NEWER_VERSION, null);
        }
        for (long version = Math.max(0, found) + 1; version <= VERSION; version++) {
            migrateTo(version, sql);
        }
    }

    /** Whether a database has the tables that its version should have. Those of a newer version cannot be known. */
    static boolean agrees(Sql sql) {
        long stated = sql.number("PRAGMA user_version");
        return stated > VERSION || versionOfTables(sql).equals(OptionalInt.of((int) stated));
    }

    /** The version whose tables a database has, whatever version it states. An empty one has those of version 0. */
    static OptionalInt versionOfTables(Sql sql) {
        List<String> found = columns(sql);
        try (Sql model = Sql.inMemory()) {
            for (int version = 0; version <= VERSION; version++) {
                if (version > 0) {
                    migrateTo(version, model);
                }
                if (columns(model).equals(found)) {
                    return OptionalInt.of(version);
                }
            }
        }
        return OptionalInt.empty();
    }

    private static List<String> columns(Sql sql) {
        return sql.texts("""
                SELECT tables.name || '.' || columns.name
                FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' ORDER BY 1""");
    }

    private static void migrateTo(long version, Sql sql) {
        try (InputStream in = requireNonNull(Schema.class.getResourceAsStream("migration-" + version + ".sql"))) {
            sql.script(new String(in.readAllBytes(), UTF_8) + "PRAGMA user_version = " + version + ";");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
