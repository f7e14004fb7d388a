package wordtray.store;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wordtray.core.players.Nametag;
import wordtray.core.players.PlayerId;
import wordtray.store.disk.Merged;

/**
 * Adds to the database whatever it lacks of another. Players, rounds, sets and parties are known by their tokens, so
 * merging the same database twice adds nothing more. The computer's own settings stay as they are.
 */
record Merge(Sql sql) {
    private static final String OTHER = "other";
    private static final String KIND_IDENTITY =
            "board_rows, board_columns, dice, clock, time_limit, rules, min_length, richness, words";

    /**
     * The id here of the player who has some id in the other database. If that player has been deleted, the id must
     * stay nobody's, and 1 is somebody on every computer.
     */
    private static final String LOCAL_PLAYER = """
            coalesce((SELECT here.id FROM main.player AS here JOIN other.player AS there USING (token)
                WHERE there.id = %1$s), nullif(%1$s, 1), 0)""";

    private static final Map<String, String> LOCAL_IDS = Map.of(
            "player_id",
            LOCAL_PLAYER.formatted("player_id"),
            "who_number",
            "iif(who_kind = 'PLAYER', " + LOCAL_PLAYER.formatted("who_number") + ", who_number)",
            "kind_id",
            "(SELECT here.id FROM main.kind AS here JOIN other.kind AS there USING (" + KIND_IDENTITY
                    + ") WHERE there.id = kind_id)");

    Merged from(Path database) {
        sql.run("ATTACH ? AS " + OTHER, Sql.address(database.toUri()));
        int players = addPlayers();
        int rounds = addRounds();
        addMissing(Item.PARTY, LOCAL_IDS);
        return new Merged(players, rounds, addMissing(Item.SET, Map.of()));
    }

    private int addPlayers() {
        List<Long> missing =
                sql.numbers("SELECT token FROM other.player WHERE " + missing(Item.PLAYER) + " ORDER BY number");
        if (!missing.isEmpty() && new PlayerRows(sql).isUnused()) {
            // A new computer's nameless player makes way, and any blank round of theirs goes with them.
            new PlayerRows(sql).delete(new PlayerId(sql.number("SELECT id FROM main.player")));
        }
        for (long token : missing) {
            String name = sql.texts("SELECT name FROM other.player WHERE token = ?", token)
                    .getFirst();
            sql.run("""
                    INSERT INTO main.player
                    SELECT token, token, (SELECT coalesce(max(number), 0) + 1 FROM main.player), ?, avatar, child
                    FROM other.player WHERE token = ?
                    """, Nametag.freeName(name, sql.texts("SELECT name FROM main.player")), token);
        }
        // A day or a puzzle that was only begun here may have been finished there.
        sql.run("""
                DELETE FROM main.daily
                WHERE score IS NULL AND token IN (SELECT token FROM other.daily WHERE score >= 0)""");
        sql.run("""
                DELETE FROM main.puzzle AS here WHERE EXISTS (
                    SELECT 1 FROM other.puzzle AS there
                    WHERE (%s, there.language, there.name) = (here.player_id, here.language, here.name)
                        AND there.stars > here.stars)""".formatted(LOCAL_PLAYER.formatted("player_id")));
        Item.PLAYER.parts().forEach(part -> Item.insert(sql, part, LOCAL_IDS, "FROM other." + part));
        return missing.size();
    }

    private int addRounds() {
        Item.insert(sql, "kind", Map.of("id", "NULL"), "FROM other.kind");
        // A round that was left here gives way to itself, if it was played on and finished there.
        sql.run("""
                DELETE FROM main.round AS here WHERE finish_order IS NULL AND EXISTS (
                    SELECT 1 FROM other.round AS there
                    WHERE there.token = here.token AND there.finish_order > 0 AND there.found >= here.found)""");
        long last = sql.number("SELECT max(finish_order) FROM main.round");
        Map<String, String> changes = new HashMap<>(LOCAL_IDS);
        changes.put("finish_order", "finish_order + " + last);
        int added = (int) sql.number("SELECT count(finish_order) FROM other.round WHERE " + missing(Item.ROUND));
        addMissing(Item.ROUND, changes);
        sql.run("""
                INSERT OR IGNORE INTO main.reply (round_id, name, words, own_points, points)
                SELECT here.id, reply.name, words, own_points, points
                FROM other.reply JOIN other.round AS there ON there.id = round_id
                    JOIN main.round AS here USING (token)""");
        if (added > 0) {
            interleave(last);
        }
        return added;
    }

    /** Puts the two histories together by date. Each keeps its own order, even where its clock was put back. */
    private void interleave(long lastOfOurs) {
        // Two steps, since no two rounds may share a place even for a moment.
        sql.run("""
                WITH dated AS (
                    SELECT id, finish_order,
                        max(saved_at) OVER (PARTITION BY finish_order > ? ORDER BY finish_order) AS moment
                    FROM main.round WHERE finish_order > 0),
                placed AS (SELECT id, row_number() OVER (ORDER BY moment, finish_order) AS place FROM dated)
                UPDATE main.round SET finish_order = -place FROM placed WHERE placed.id = round.id""", lastOfOurs);
        sql.run("UPDATE main.round SET finish_order = -finish_order WHERE finish_order < 0");
    }

    private int addMissing(Item item, Map<String, String> changes) {
        long count = sql.number("SELECT count(*) FROM other." + item.table() + " WHERE " + missing(item));
        item.copyFrom(sql, OTHER, missing(item), changes);
        return (int) count;
    }

    private static String missing(Item item) {
        return "token NOT IN (SELECT token FROM main." + item.table() + ")";
    }
}
