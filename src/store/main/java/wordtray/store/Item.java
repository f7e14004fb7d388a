package wordtray.store;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that is stored as one row with a token, and the rows of other tables that belong to that one. */
public enum Item {
    ROUND("round", "id", "round_id", List.of("solution", "entry", "opponent", "reply")),
    SET("board_set", "token", "set_token", List.of("set_board")),
    PARTY("party", "token", "party_token", List.of("seat"));

    private final String table;
    private final String key;
    private final String reference;

    @SuppressWarnings("ImmutableEnumChecker") // Each is made by List.of.
    private final List<String> parts;

    /** The reference is the column in which each of the parts has the table's key. */
    Item(String table, String key, String reference, List<String> parts) {
        this.table = table;
        this.key = key;
        this.reference = reference;
        this.parts = parts;
    }

    List<Long> tokens(Sql sql) {
        return sql.numbers("SELECT token FROM main." + table);
    }

    /** The tokens of those that are not just the same in an attached database. */
    List<Long> changedSince(Sql sql, String other) {
        String keys = Stream.concat(
                        Stream.of(changed(table, key, other)),
                        parts.stream().map(part -> changed(part, reference, other)))
                .collect(Collectors.joining(" UNION "));
        return sql.numbers("SELECT token FROM main.%s WHERE %s IN (%s)".formatted(table, key, keys));
    }

    void delete(Sql sql, long token) {
        sql.run("DELETE FROM main." + table + " WHERE token = ?", token);
    }

    /** Copies those that meet a condition to an attached database that is empty. */
    void copyTo(Sql sql, String other, String condition) {
        sql.run("CREATE TABLE %1$s.%2$s AS SELECT * FROM main.%2$s WHERE %3$s".formatted(other, table, condition));
        for (String part : parts) {
            sql.run("CREATE TABLE %1$s.%2$s AS SELECT * FROM main.%2$s WHERE %3$s IN (SELECT %4$s FROM %1$s.%5$s)"
                    .formatted(other, part, reference, key, table));
        }
    }

    /** Copies those that meet a condition from an attached database. This one must have none of their tokens. */
    void copyFrom(Sql sql, String other, String condition) {
        String wanted = "FROM %s.%s WHERE %s".formatted(other, table, condition);
        long shift = this == ROUND ? makeRoomForRounds(sql, wanted) : 0;
        insert(sql, table, key, shift, wanted);
        for (String part : parts) {
            String rows = "FROM %s.%s WHERE %s IN (SELECT %s %s)".formatted(other, part, reference, key, wanted);
            insert(sql, part, reference, shift, rows);
        }
    }

    /**
     * Rounds that have been played since may have taken the ids and the places in the history of those that are coming
     * back. This moves them to later places, and gives a number that makes an id free when added to it.
     */
    private static long makeRoomForRounds(Sql sql, String wanted) {
        // Two steps, since no two rounds may share a place even for a moment.
        sql.run("""
                UPDATE main.round SET finish_order = -finish_order - (SELECT max(finish_order) %1$s)
                WHERE finish_order >=
                    (SELECT min(finish_order) FROM main.round WHERE finish_order IN (SELECT finish_order %1$s))
                """.formatted(wanted));
        sql.run("UPDATE main.round SET finish_order = -finish_order WHERE finish_order < 0");
        return sql.number("SELECT max(id) FROM main.round") + 1 - sql.number("SELECT min(id) " + wanted);
    }

    /** One column is shifted. Any other id is left for SQLite to choose. */
    private static void insert(Sql sql, String table, String shifted, long shift, String rows) {
        String values = sql.texts("SELECT name FROM pragma_table_info(?, 'main')", table).stream()
                .map(column -> column.equals(shifted) ? column + " + ?" : column)
                .map(column -> column.equals("id") ? "NULL" : column)
                .collect(Collectors.joining(", "));
        sql.run("INSERT INTO main.%s SELECT %s %s".formatted(table, values, rows), shift);
    }

    private static String changed(String table, String key, String other) {
        return "SELECT %1$s FROM (SELECT * FROM main.%2$s EXCEPT SELECT * FROM %3$s.%2$s)".formatted(key, table, other);
    }
}
