package wordtray.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.game.FamilyFilter;

/** Something that is stored as one row with a token, and the rows of other tables that belong to that one. */
enum Item {
    PLAYER("player", "id", "player_id", List.of("player_setting", "daily", "puzzle", "practice", "own_word")),
    ROUND("round", "id", "round_id", List.of("solution", "participant", "entry", "score", "reply")),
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

    String table() {
        return table;
    }

    List<String> parts() {
        return parts;
    }

    /** Reads all that is stored of one, as the game would. It throws if it cannot, or if there is no such item. */
    void read(Transaction transaction, long token) {
        switch (this) {
            case PLAYER -> transaction.players().all();
            case ROUND -> {
                transaction.rounds().find(token).orElseThrow().solve(_ -> FamilyFilter.NONE);
                transaction.results().find(token);
            }
            case SET -> require(transaction.sets().find(token));
            case PARTY -> require(transaction.parties().find(token));
        }
    }

    private static void require(Optional<?> found) {
        if (found.isEmpty()) {
            throw new NoSuchElementException();
        }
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
        for (String part : parts) {
            sql.run(
                    "DELETE FROM main.%s WHERE %s IN (SELECT %s FROM main.%s WHERE token = ?)"
                            .formatted(part, reference, key, table),
                    token);
        }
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
        if (this == ROUND) {
            makeRoomForRounds(sql, "FROM %s.%s WHERE %s".formatted(other, table, condition));
        }
        copyFrom(sql, other, condition, Map.of());
    }

    /**
     * Copies those that meet a condition from an attached database, with some of their values changed on the way.
     *
     * @param changes for a column of any of its tables, the expression that gives its new value
     */
    void copyFrom(Sql sql, String other, String condition, Map<String, String> changes) {
        String wanted = "FROM %s.%s WHERE %s".formatted(other, table, condition);
        // Other rounds may have taken the ids of these.
        long shift = this == ROUND
                ? sql.number("SELECT max(id) FROM main.round") + 1 - sql.number("SELECT min(id) " + wanted)
                : 0;
        Map<String, String> values = new HashMap<>(changes);
        // A part's own id is left for SQLite to choose.
        values.put("id", "NULL");
        values.put(reference, reference + " + " + shift);
        Map<String, String> ownValues = new HashMap<>(changes);
        ownValues.put(key, key + " + " + shift);
        // The parts are chosen by the rows that were missing, so those are noted before they are added.
        sql.run("CREATE TEMP TABLE copied AS SELECT %s %s".formatted(key, wanted));
        insert(sql, table, ownValues, wanted);
        for (String part : parts) {
            insert(sql, part, values, "FROM %s.%s WHERE %s IN temp.copied".formatted(other, part, reference));
        }
        sql.run("DROP TABLE temp.copied");
    }

    /**
     * Rounds that have been played since may have taken the places in the history of those that are coming
     * back. This moves them to later places.
     */
    private static void makeRoomForRounds(Sql sql, String wanted) {
        // Two steps, since no two rounds may share a place even for a moment.
        sql.run("""
                UPDATE main.round SET finish_order = -finish_order - (SELECT max(finish_order) %1$s)
                WHERE finish_order >=
                    (SELECT min(finish_order) FROM main.round WHERE finish_order IN (SELECT finish_order %1$s))
                """.formatted(wanted));
        sql.run("UPDATE main.round SET finish_order = -finish_order WHERE finish_order < 0");
    }

    /** Adds some rows of another database to a table, with expressions in place of some of their columns. */
    static void insert(Sql sql, String table, Map<String, String> changes, String rows) {
        String values = sql.texts("SELECT name FROM pragma_table_info(?, 'main')", table).stream()
                .map(column -> changes.getOrDefault(column, column))
                .collect(Collectors.joining(", "));
        sql.run("INSERT OR IGNORE INTO main.%s SELECT %s %s".formatted(table, values, rows));
    }

    private static String changed(String table, String key, String other) {
        return "SELECT %1$s FROM (SELECT * FROM main.%2$s EXCEPT SELECT * FROM %3$s.%2$s)".formatted(key, table, other);
    }
}
