package wordtray.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sqlite.SQLiteErrorCode;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;

/** The automatic copy of the database, and the way back from damage. The caller holds the database's lock. */
record Backup(DataFolder folder, InstantSource clock) {
    private static final long SMALL_BYTES = 8_000_000;
    private static final Duration LARGE_INTERVAL = Duration.ofHours(1);

    /** A small database is copied after every round, and a large one at most once an hour. */
    boolean isDue(Path database) throws IOException {
        return !Files.exists(file())
                || Files.size(database) < SMALL_BYTES
                || Duration.between(madeAt(), clock.instant()).abs().compareTo(LARGE_INTERVAL) >= 0;
    }

    /** The old copy is replaced only by one that is complete, and was read from a sound database. */
    void make(Sql sql) throws IOException {
        Path draft = folder.file("wordtray.backup.tmp");
        Files.deleteIfExists(draft);
        Files.deleteIfExists(folder.file("wordtray.backup.tmp-journal"));
        try {
            requireSound(sql);
            sql.run("VACUUM INTO ?", draft.toString());
            Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** SQLite takes an empty file for a new database, but one that has a backup was not always empty. */
    boolean hasBeenEmptied(Path database) throws IOException {
        return Files.isRegularFile(database) && Files.size(database) == 0 && Files.exists(file());
    }

    /**
     * Sets a damaged database aside, puts the backup in its place. The damaged one is copied and then
     * replaced in one step, so that a crash at any point leaves something to find.
     */
    Recovery restore(Path database) throws IOException {
        Path aside = freeName("damaged");
        Files.copy(database, aside);
        Path journal = Path.of(database + "-journal");
        if (Files.exists(journal)) {
            Files.move(journal, Path.of(aside + "-journal"));
        }
        if (isGood()) {
            Path draft = Files.copy(file(), folder.file("wordtray.restore.tmp"), StandardCopyOption.REPLACE_EXISTING);
            Files.move(draft, database, StandardCopyOption.ATOMIC_MOVE);
            return new Recovery(aside, Optional.of(madeAt()));
        }
        if (Files.exists(file())) {
            Files.move(file(), freeName("damaged-backup"));
        }
        Files.delete(database);
        return new Recovery(aside, Optional.empty());
    }

    private boolean isGood() {
        try (Sql sql = new Sql(file(), true)) {
            requireSound(sql);
            return sql.number("PRAGMA user_version") > 0;
        } catch (UncheckedSqlException _) {
            return false;
        }
    }

    private static void requireSound(Sql sql) {
        String report = sql.texts("PRAGMA quick_check(1)").getFirst();
        if (!report.equals("ok")) {
            throw new UncheckedSqlException(new SQLException(report, null, SQLiteErrorCode.SQLITE_CORRUPT.code));
        }
    }

    private Path freeName(String what) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.file("wordtray." + what + "-" + number + ".db"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }

    private Instant madeAt() throws IOException {
        return Files.getLastModifiedTime(file()).toInstant();
    }

    private Path file() {
        return folder.file("wordtray.backup.db");
    }
}
