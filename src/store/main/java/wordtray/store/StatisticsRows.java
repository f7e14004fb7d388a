package wordtray.store;

import java.util.List;
import wordtray.core.game.GameKind;
import wordtray.core.history.Career;
import wordtray.core.history.ProgressPoint;

/** The rounds that show how a player is getting on. The view {@code measured_round} says which those are. */
public final class StatisticsRows {
    private final Sql sql;

    StatisticsRows(Sql sql) {
        this.sql = sql;
    }

    /** The kinds of game that have been finished, the most lately played first. */
    public List<GameKind> kinds() {
        return sql.list("""
                SELECT *,
                    (SELECT finish_order FROM measured_round WHERE kind_id = kind.id
                    ORDER BY finish_order DESC LIMIT 1) AS latest
                FROM kind WHERE latest > 0 ORDER BY latest DESC""", KindRows::read);
    }

    /** A point for each round, or for each run of rounds if there would be too many. */
    public List<ProgressPoint> progress(GameKind kind, int mostPoints) {
        long id = KindRows.idOf(sql, kind);
        long rounds = sql.number("SELECT count(*) FROM measured_round WHERE kind_id = ?", id);
        return sql.list(
                """
                SELECT max(number), avg(score), avg(100.0 * everyday_found / max(1, everyday_possible))
                FROM (SELECT *, row_number() OVER (ORDER BY finish_order) AS number
                    FROM measured_round WHERE kind_id = ?)
                GROUP BY (number - 1) / ? ORDER BY 1""",
                row -> new ProgressPoint(row.getInt(1), row.getDouble(2), row.getDouble(3)),
                id,
                Math.ceilDiv(rounds, mostPoints));
    }

    /** The tokens of the latest rounds of a kind. */
    public List<Long> latest(GameKind kind, int count) {
        return sql.numbers("""
                SELECT token FROM round WHERE finish_order IN
                    (SELECT finish_order FROM measured_round WHERE kind_id = ?
                    ORDER BY finish_order DESC LIMIT ?)""", KindRows.idOf(sql, kind), count);
    }

    /** The tokens of the latest rounds of any kind that scored against a clock that can run out. */
    public List<Long> latestTimed(int count) {
        return sql.numbers("""
                SELECT token FROM round JOIN measured_round USING (finish_order) JOIN kind ON kind.id = round.kind_id
                WHERE round.score > 0 AND time_limit > 0 ORDER BY finish_order DESC LIMIT ?
                """, count);
    }

    /** Practice counts here. A table's words are not the player's, and overtime repeats those of its daily board. */
    public Career career() {
        String own = "finish_order > 0 AND origin <> 'TABLE'";
        List<String> longest = sql.texts("SELECT word FROM entry JOIN round ON id = round_id WHERE points > 0 AND "
                + own + " ORDER BY length(word) DESC, finish_order LIMIT 1");
        return sql.list(
                        "SELECT count(*), total(found) FROM round WHERE origin <> 'OVERTIME' AND " + own,
                        row -> new Career(row.getInt(1), row.getLong(2), String.join("", longest)))
                .getFirst();
    }
}
