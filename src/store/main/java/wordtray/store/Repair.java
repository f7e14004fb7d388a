package wordtray.store;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import wordtray.store.disk.StoreException;

/**
 * Finds what cannot be read in a database that is otherwise sound. Each such item is taken from the backup, or left out
 * if that has no good copy. The caller holds the database's lock, and commits.
 *
 * @param hasBackup whether the backup is attached, as {@link Backup#ATTACHED}
 */
record Repair(Sql sql, Transaction transaction, boolean hasBackup) {
    private static final String BAD_DAY = "FROM main.daily WHERE date(day) IS NOT day";

    private record Fault(Item item, long token) {}

    /** Whether everything that differs from the backup can be read, so that a new backup would spoil nothing. */
    boolean changesAreReadable() {
        return !hasBackup
                || (badDays() == 0
                        && badKinds().isEmpty()
                        && faults(item -> item.changedSince(sql, Backup.ATTACHED))
                                .isEmpty());
    }

    /** Whether everything can be read. */
    boolean allIsReadable() {
        return badDays() == 0
                && badKinds().isEmpty()
                && faults(item -> item.tokens(sql)).isEmpty();
    }

    /** Gives the number of items that had to be left out, or nothing if nothing was wrong. */
    OptionalInt run() {
        List<Long> kinds = badKinds();
        kinds.forEach(this::restoreKind);
        long days = badDays();
        sql.run("DELETE " + BAD_DAY);
        if (days > 0 && hasBackup) {
            sql.run("INSERT OR IGNORE INTO main.daily SELECT * FROM backup.daily WHERE date(day) IS day");
        }
        List<Fault> faults = faults(item -> item.tokens(sql));
        int lost = 0;
        for (Fault fault : faults) {
            lost += restore(fault) ? 0 : 1;
        }
        badKinds().forEach(id -> sql.run("DELETE FROM main.kind WHERE id = ?", id));
        return kinds.isEmpty() && days == 0 && faults.isEmpty() ? OptionalInt.empty() : OptionalInt.of(lost);
    }

    private boolean restore(Fault fault) {
        fault.item().delete(sql, fault.token());
        sql.run("SAVEPOINT restoring");
        boolean restored = hasBackup
                && succeeds(() -> {
                    fault.item().copyFrom(sql, Backup.ATTACHED, "token = " + fault.token());
                    fault.item().read(transaction, fault.token());
                });
        sql.script(restored ? "RELEASE restoring" : "ROLLBACK TO restoring; RELEASE restoring");
        return restored;
    }

    /** Kinds of game are only ever added, so an id means the same in the backup. */
    private void restoreKind(long id) {
        if (hasBackup) {
            sql.run("INSERT OR REPLACE INTO main.kind SELECT * FROM backup.kind WHERE id = ?", id);
        }
    }

    private List<Fault> faults(Function<Item, List<Long>> suspects) {
        return Stream.of(Item.values())
                .flatMap(item -> suspects.apply(item).stream().map(token -> new Fault(item, token)))
                .filter(fault -> !succeeds(() -> fault.item().read(transaction, fault.token())))
                .toList();
    }

    private List<Long> badKinds() {
        return sql.numbers("SELECT id FROM main.kind").stream()
                .filter(id -> !succeeds(() -> sql.list("SELECT * FROM main.kind WHERE id = ?", KindRows::read, id)))
                .toList();
    }

    private long badDays() {
        return sql.number("SELECT count(*) " + BAD_DAY);
    }

    /** A failure of the disk says nothing about the values, and ends the repair. */
    private static boolean succeeds(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (UncheckedSqlException failure) {
            if (failure.reason() != StoreException.Reason.UNEXPECTED) {
                throw failure;
            }
            return false;
        } catch (RuntimeException _) {
            return false;
        }
    }
}
