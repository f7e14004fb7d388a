package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import wordtray.core.history.PastRound;
import wordtray.core.mode.Origin;
import wordtray.core.round.Totals;

/** The finished rounds, newest first. */
public final class HistoryRows {
    private static final int PAGE = 200;

    private final Sql sql;

    HistoryRows(Sql sql) {
        this.sql = sql;
    }

    public int count() {
        return (int) sql.number("SELECT count(*) FROM round WHERE finish_order > 0");
    }

    /** The rounds before the one with this {@linkplain PastRound#order order}. */
    public List<PastRound> page(long before) {
        return sql.list("""
                SELECT * FROM round JOIN kind ON kind.id = kind_id
                WHERE finish_order < ? ORDER BY finish_order DESC LIMIT ?""", HistoryRows::read, before, PAGE);
    }

    public List<PastRound.InFull> pageInFull(long before) {
        RoundRows rounds = new RoundRows(sql);
        return page(before).stream()
                .map(round -> new PastRound.InFull(round, rounds.entries(round.token())))
                .toList();
    }

    /** The tokens of the latest rounds in a language. */
    public List<Long> latest(String language, int count) {
        return sql.numbers(
                "SELECT token FROM round WHERE finish_order > 0 AND language = ? ORDER BY finish_order DESC LIMIT ?",
                language,
                count);
    }

    /** The tokens of the rounds on a board, oldest first. */
    public List<Long> onBoard(String board) {
        return sql.numbers("SELECT token FROM round WHERE finish_order > 0 AND board = ? ORDER BY finish_order", board);
    }

    public RoundCopies copyAll() {
        return RoundCopies.of(sql, "finish_order > 0");
    }

    public RoundCopies copy(long token) {
        return RoundCopies.of(sql, "token = " + token);
    }

    /** Puts back rounds that were deleted, each in its old place in the history. */
    public void restore(RoundCopies rounds) {
        rounds.restore(sql);
    }

    /** Overwrites the rounds as well, so that they cannot be read from the file. */
    public void deleteAll() {
        sql.script("PRAGMA secure_delete = ON; DELETE FROM round WHERE finish_order > 0");
    }

    private static PastRound read(ResultSet row) throws SQLException {
        return new PastRound(
                row.getLong("token"),
                row.getLong("finish_order"),
                Instant.ofEpochMilli(row.getLong("saved_at")),
                KindRows.read(row),
                Origin.valueOf(row.getString("origin")),
                row.getString("language"),
                row.getString("words_version"),
                row.getString("board"),
                new Totals(row.getInt("found"), row.getInt("score")),
                new Totals(row.getInt("possible"), row.getInt("possible_score")),
                row.getString("name"));
    }
}
