package wordtray.data.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import wordtray.data.game.GameKind;
import wordtray.data.text.PlayerName;

/** The tables of high scores. They are a view of the history, so the two cannot disagree. */
public final class HighScores {
    private final Database database;

    HighScores(Database database) {
        this.database = database;
    }

    /** Every table that has a score, the most lately played first. */
    public List<ScoreTable> tables() {
        return database.ask(sql -> sql.list("""
                SELECT kind.* FROM kind
                JOIN (SELECT kind_id, max(finish_order) AS latest FROM round WHERE ranks GROUP BY kind_id)
                ON kind_id = id ORDER BY latest DESC""", row -> table(sql, row.getLong("id"), KindRows.read(row))));
    }

    /** The table of a stored round's kind of game. */
    public ScoreTable tableOf(PlayedRound round) {
        return database.ask(sql -> tableOf(sql, round));
    }

    /** Names a round's score, and remembers the name for the next one. */
    public ScoreTable name(PlayedRound round, PlayerName name) {
        return database.ask(sql -> {
            name(sql, round, name.text());
            Settings.write(sql, Setting.LAST_NAME, name.text());
            return tableOf(sql, round);
        });
    }

    static void name(Sql sql, PlayedRound round, String name) throws SQLException {
        sql.run("UPDATE round SET name = ? WHERE token = ?", name, round.token());
    }

    static ScoreTable tableOf(Sql sql, PlayedRound round) throws SQLException {
        return table(
                sql,
                sql.number("SELECT max(kind_id) FROM round WHERE token = ?", round.token()),
                round.game().kind());
    }

    private static ScoreTable table(Sql sql, long kindId, GameKind kind) throws SQLException {
        return new ScoreTable(
                kind,
                sql.list(
                        """
                SELECT token, score - added_score, name, saved_at FROM round WHERE ranks AND kind_id = ?
                ORDER BY score - added_score DESC, finish_order LIMIT ?""",
                        row -> new ScoreTable.HighScore(
                                row.getLong(1), row.getInt(2), row.getString(3), Instant.ofEpochMilli(row.getLong(4))),
                        kindId,
                        ScoreTable.PLACES));
    }
}
