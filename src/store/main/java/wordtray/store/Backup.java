package wordtray.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;

/** The automatic copy of the database, and the way back from damage. The caller holds the database's lock. */
record Backup(DataFolder folder, InstantSource clock) {
    /** What statements call the backup once it is attached. */
    static final String ATTACHED = "backup";

    private static final long SMALL_BYTES = 8_000_000;
    private static final Duration LARGE_INTERVAL = Duration.ofHours(1);

    /** A small database is copied after every round, and a large one at most once an hour. */
    boolean isDue(Path database) throws IOException {
        return !Files.exists(file())
                || Files.size(database) < SMALL_BYTES
                || Duration.between(madeAt(), clock.instant()).abs().compareTo(LARGE_INTERVAL) >= 0;
    }

    /**
     * The old copy is replaced only by one that is complete. If it has rounds that the database lacks, it is kept under
     * another name, which this gives.
     */
    Optional<Path> make(Sql sql) throws IOException {
        Path draft = folder.file("wordtray.backup.tmp");
        Files.deleteIfExists(draft);
        Files.deleteIfExists(folder.file("wordtray.backup.tmp-journal"));
        try {
            sql.run("VACUUM INTO ?", draft.toString());
            Optional<Path> kept =
                    hasMoreThan(sql) ? Optional.of(Files.copy(file(), freeName("backup"))) : Optional.empty();
            Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
            return kept;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** SQLite starts afresh if a database is missing or cut to nothing, but one with a backup is not new. */
    boolean hasOutlived(Sql database) {
        return database.number("PRAGMA user_version") == 0 && Files.exists(file());
    }

    /** Deletes from the backup what the player is deleting from the database, so that it is not taken for lost. */
    void erase(Consumer<Sql> deletion) throws IOException {
        change(deletion);
    }

    /** Attaches the backup to a connection, at today's version. Gives false if there is no usable one. */
    boolean attachTo(Sql database) throws IOException {
        boolean usable = change(_ -> {});
        if (usable) {
            database.run("ATTACH ? AS " + ATTACHED, file().toString());
        }
        return usable;
    }

    /** Keeps a copy of the database as it is, and gives its name. */
    Path setAside(Path database) throws IOException {
        return Files.copy(database, freeName("damaged"));
    }

    /** Gives false if there is no usable backup. The file keeps its date, which says how old its rounds are. */
    private boolean change(Consumer<Sql> change) throws IOException {
        if (!isGood()) {
            return false;
        }
        FileTime madeAt = Files.getLastModifiedTime(file());
        try (Sql sql = new Sql(file(), false)) {
            sql.run("BEGIN");
            Schema.migrate(sql, folder);
            change.accept(sql);
            sql.run("COMMIT");
        }
        Files.setLastModifiedTime(file(), madeAt);
        return true;
    }

    /** Whether the backup has finished rounds that a database lacks. */
    private boolean hasMoreThan(Sql database) {
        try (Sql sql = new Sql(file(), true)) {
            return !finished(database).containsAll(finished(sql));
        } catch (UncheckedSqlException _) {
            return false;
        }
    }

    private static Set<Long> finished(Sql sql) {
        return Set.copyOf(sql.numbers("SELECT token FROM round WHERE finish_order > 0"));
    }

    /**
     * Sets a damaged database aside, puts the backup in its place. The damaged one is copied and then
     * replaced in one step, so that a crash at any point leaves something to find.
     */
    Recovery restore(Path database) throws IOException {
        Path name = freeName("damaged");
        Optional<Path> aside = Files.size(database) == 0 ? Optional.empty() : Optional.of(Files.copy(database, name));
        Path journal = Path.of(database + "-journal");
        if (Files.exists(journal)) {
            Files.move(journal, Path.of(name + "-journal"), StandardCopyOption.REPLACE_EXISTING);
        }
        if (isGood()) {
            Path draft = Files.copy(file(), folder.file("wordtray.restore.tmp"), StandardCopyOption.REPLACE_EXISTING);
            Files.move(draft, database, StandardCopyOption.ATOMIC_MOVE);
            return new Recovery.Replaced(aside, Optional.of(madeAt()));
        }
        if (Files.exists(file())) {
            Files.move(file(), freeName("damaged-backup"));
        }
        Files.delete(database);
        return new Recovery.Replaced(aside, Optional.empty());
    }

    private boolean isGood() {
        try (Sql sql = new Sql(file(), true)) {
            requireSound(sql);
            return sql.number("PRAGMA user_version") > 0 && Schema.agrees(sql);
        } catch (UncheckedSqlException _) {
            return false;
        }
    }

    static void requireSound(Sql sql) {
        String report = sql.texts("PRAGMA quick_check(1)").getFirst();
        if (!report.equals("ok")) {
            throw UncheckedSqlException.damage(report);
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
