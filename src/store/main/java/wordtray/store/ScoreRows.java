package wordtray.store;

import java.time.Instant;
import java.util.List;
import wordtray.core.game.GameKind;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.ScoreTable;

/** The tables of high scores. They are a view of the history, so the two cannot disagree. */
public final class ScoreRows {
    /** The name on a round's score: the one that was typed for it, or else whatever its player is called now. */
    static final String NAME = "coalesce(nullif(round.name, ''), (SELECT name FROM player WHERE id = player_id), '')";

    private final Sql sql;

    ScoreRows(Sql sql) {
        this.sql = sql;
    }

    /** Every table that has a score, the most lately played first. */
    public List<ScoreTable> tables() {
        return sql.list("""
                SELECT kind.* FROM kind
                JOIN (SELECT kind_id, max(finish_order) AS latest FROM round WHERE ranks GROUP BY kind_id)
                ON kind_id = id ORDER BY latest DESC""", row -> table(row.getLong("id"), KindRows.read(row)));
    }

    /** The table of a stored round's kind of game. */
    public ScoreTable tableOf(long token, GameKind kind) {
        return table(sql.number("SELECT max(kind_id) FROM round WHERE token = ?", token), kind);
    }

    /** Notes that a round has made a high score. With an empty name, it goes by its player's. */
    public void name(long token, String name) {
        sql.run("UPDATE round SET placed = 1, name = ? WHERE token = ?", name, token);
    }

    /** Whether a round that ranks has passed all of its player's earlier ones of its kind, and there was one. */
    public boolean isBest(long token, PersonalBest best, int measure) {
        String earlier = """
                SELECT 1 FROM round AS this JOIN round AS other USING (kind_id, player_id)
                WHERE this.token = ?1 AND this.ranks AND other.ranks AND other.finish_order < this.finish_order""";
        String asGood = switch (best) {
            case SCORE -> "other.score - other.added_score >= ?2";
            case WORDS -> "other.found >= ?2";
            case LONGEST_WORD ->
                "EXISTS (SELECT 1 FROM entry WHERE round_id = other.id AND participant = 0"
                        + " AND points > 0 AND length(word) >= ?2)";
        };
        return sql.number(
                        "SELECT EXISTS (" + earlier + ") AND NOT EXISTS (" + earlier + " AND " + asGood + ")",
                        token,
                        measure)
                > 0;
    }

    private ScoreTable table(long kindId, GameKind kind) {
        return new ScoreTable(
                kind,
                sql.list(
                        """
                SELECT token, score - added_score, %s, saved_at FROM round WHERE ranks AND kind_id = ?
                        ORDER BY score - added_score DESC, finish_order LIMIT ?""".formatted(NAME),
                        row -> new ScoreTable.HighScore(
                                row.getLong(1), row.getInt(2), row.getString(3), Instant.ofEpochMilli(row.getLong(4))),
                        kindId,
                        ScoreTable.PLACES));
    }
}
