package wordtray.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wordtray.core.players.Avatar;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;

/** The players of this computer. */
public final class PlayerRows {
    private final Sql sql;

    PlayerRows(Sql sql) {
        this.sql = sql;
    }

    /** A face that this version lacks reads as the first. */
    static Avatar avatar(String name) {
        return Stream.of(Avatar.values())
                .filter(avatar -> avatar.name().equals(name))
                .findFirst()
                .orElse(Avatar.FOX);
    }

    /** The players in the order that they were added. */
    public List<Player> all() {
        return sql.list(
                "SELECT * FROM player ORDER BY number, id",
                row -> new Player(
                        new PlayerId(row.getLong("id")),
                        row.getInt("number"),
                        row.getString("name"),
                        avatar(row.getString("avatar")),
                        row.getBoolean("child")));
    }

    public void save(Player player) {
        sql.run(
                """
                INSERT INTO player VALUES (?1, ?1, ?2, ?3, ?4, ?5)
                ON CONFLICT DO UPDATE SET (name, avatar, child) = (?3, ?4, ?5)""",
                player.id().value(),
                player.number(),
                player.name(),
                player.avatar().name(),
                player.child());
    }

    /** Whether the only player is the one that every database starts with, who has no name and has done nothing. */
    public boolean isUnused() {
        return sql.number("""
                SELECT (SELECT count(*) = 1 AND max(name) = '' FROM main.player) AND NOT EXISTS (
                    SELECT 1 FROM main.round WHERE finish_order > 0 OR id IN (SELECT round_id FROM main.entry)
                    UNION ALL SELECT 1 FROM main.daily
                    UNION ALL SELECT 1 FROM main.puzzle WHERE found > 0
                    UNION ALL SELECT 1 FROM main.practice
                    UNION ALL SELECT 1 FROM main.own_word)""") > 0;
    }

    /** Copies what {@link #delete} would delete. */
    public Snapshot copy(PlayerId player) {
        return Snapshot.of(sql, Map.of(Item.PLAYER, "id = " + player.value(), Item.ROUND, roundsOf(player)));
    }

    /** Deletes a player with all that is theirs, and overwrites it. */
    public void delete(PlayerId player) {
        sql.script("PRAGMA secure_delete = ON; DELETE FROM round WHERE " + roundsOf(player));
        sql.numbers("SELECT token FROM player WHERE id = ?", player.value())
                .forEach(token -> Item.PLAYER.delete(sql, token));
    }

    private static String roundsOf(PlayerId player) {
        return "player_id = " + player.value() + " AND " + RoundRows.UNSHARED;
    }
}
