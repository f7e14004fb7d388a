package wordtray.store;

import java.util.List;
import wordtray.core.game.GameKind;
import wordtray.core.history.Career;
import wordtray.core.history.ProgressPoint;
import wordtray.core.mode.Trait;
import wordtray.core.players.PlayerId;

/** How one player is getting on. Each mode says whether its rounds count. */
public final class StatisticsRows {
    private final Sql sql;

    /** Conditions that hold for the player's finished rounds, and for those of them that show their level. */
    private final String finished;

    private final String measured;

    StatisticsRows(Sql sql, PlayerId player) {
        this.sql = sql;
        this.finished = "finish_order > 0 AND player_id = " + player.value();
        this.measured = finished + " AND " + RoundRows.having(Trait.FEEDS_LEVEL);
    }

    /** The kinds of game that have been finished, the most lately played first. */
    public List<GameKind> kinds() {
        return sql.list("""
                SELECT *,
                    (SELECT finish_order FROM round WHERE kind_id = kind.id AND %s
                        ORDER BY finish_order DESC LIMIT 1) AS latest
                FROM kind WHERE latest > 0 ORDER BY latest DESC""".formatted(measured), KindRows::read);
    }

    /** A point for each round, or for each run of rounds if there would be too many. */
    public List<ProgressPoint> progress(GameKind kind, int mostPoints) {
        long id = KindRows.idOf(sql, kind);
        long rounds = sql.number("SELECT count(*) FROM round WHERE kind_id = ? AND " + measured, id);
        return sql.list(
                """
                SELECT max(number), avg(score), avg(100.0 * everyday_found / max(1, everyday_possible))
                FROM (SELECT score, everyday_found, everyday_possible,
                        row_number() OVER (ORDER BY finish_order) AS number
                    FROM round WHERE kind_id = ? AND %s)
                GROUP BY (number - 1) / ? ORDER BY 1""".formatted(measured),
                row -> new ProgressPoint(row.getInt(1), row.getDouble(2), row.getDouble(3)),
                id,
                Math.ceilDiv(rounds, mostPoints));
    }

    /** The tokens of the latest rounds of a kind. */
    public List<Long> latest(GameKind kind, int count) {
        return sql.numbers(
                "SELECT token FROM round WHERE kind_id = ? AND " + measured + " ORDER BY finish_order DESC LIMIT ?",
                KindRows.idOf(sql, kind),
                count);
    }

    /** The tokens of the latest rounds of any kind that scored against a clock that can run out. */
    public List<Long> latestTimed(int count) {
        return sql.numbers("""
                SELECT token FROM round WHERE finish_order IN (
                    SELECT finish_order FROM round JOIN kind ON kind.id = kind_id
                    WHERE score > 0 AND time_limit > 0 AND %s ORDER BY finish_order DESC LIMIT ?)
                ORDER BY finish_order DESC""".formatted(measured), count);
    }

    public Career career() {
        List<String> longest = sql.texts("""
                SELECT word FROM entry CROSS JOIN round ON id = round_id
                WHERE points > 0 AND participant = 0 AND %s AND %s ORDER BY length(word) DESC, finish_order LIMIT 1
                """.formatted(finished, RoundRows.having(Trait.PERSONAL)));
        return sql.list(
                        "SELECT count(*), total(found) FROM round WHERE " + finished + " AND "
                                + RoundRows.having(Trait.IN_CAREER),
                        row -> new Career(row.getInt(1), row.getLong(2), String.join("", longest)))
                .getFirst();
    }
}
