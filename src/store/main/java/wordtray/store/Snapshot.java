package wordtray.store;

import java.util.Map;
import java.util.Set;

/** Items with all that is stored of them, held in a database in memory so that deleting them can be undone. */
public final class Snapshot {
    private static final String NAME = "snapshot";

    private final Set<Item> items;
    private final byte[] database;

    private Snapshot(Set<Item> items, byte[] database) {
        this.items = items;
        this.database = database;
    }

    /** Copies the items of each kind that meet its condition. */
    static Snapshot of(Sql sql, Map<Item, String> conditions) {
        sql.run("ATTACH ':memory:' AS " + NAME);
        conditions.forEach((item, condition) -> item.copyTo(sql, NAME, condition));
        return new Snapshot(conditions.keySet(), sql.serialize(NAME));
    }

    /** Puts back those that are missing. A round gets its old place in the history. */
    void restore(Sql sql) {
        sql.run("ATTACH ':memory:' AS " + NAME);
        sql.deserialize(NAME, database);
        for (Item item : items) {
            sql.run("DELETE FROM %1$s.%2$s WHERE token IN (SELECT token FROM main.%2$s)".formatted(NAME, item.table()));
            item.copyFrom(sql, NAME, "true");
        }
    }
}
