package wordtray.data.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Gatherers;
import wordtray.core.coach.Habits;
import wordtray.data.game.GameKind;

/** How the player is getting on. Practice rounds are left out, since their boards are not shaken. */
public final class Statistics {
    /** Habits are drawn from this many of the latest rounds. */
    public static final int RECENT = 100;

    private static final int MOST_POINTS = 120;

    public record Kind(long id, GameKind kind) {}

    /**
     * A point of the charts: one round, or the mean of a run of them in a long history.
     *
     * @param round the number of its last round, from 1
     * @param everydayShare from 0 to 100
     */
    public record Point(int round, double score, double everydayShare) {}

    private final Database database;

    Statistics(Database database) {
        this.database = database;
    }

    /** The kinds of game that have been finished, the most lately played first. */
    public List<Kind> kinds() {
        return database.ask(sql -> sql.list("""
                SELECT *, (SELECT finish_order FROM round WHERE kind_id = kind.id AND origin <> 'PRACTICE'
                           ORDER BY finish_order DESC LIMIT 1) AS latest
                FROM kind WHERE latest > 0 ORDER BY latest DESC""", row -> new Kind(row.getLong("id"), KindRows.read(row))));
    }

    public List<Point> progress(Kind kind) {
        List<Point> rounds = database.ask(
                sql -> sql.list("""
                SELECT score, 100.0 * everyday_found / max(1, everyday_possible) FROM round
                WHERE kind_id = ? AND finish_order > 0 AND origin <> 'PRACTICE' ORDER BY finish_order""", row -> new Point(row.getRow(), row.getDouble(1), row.getDouble(2)), kind.id()));
        return rounds.stream()
                .gather(Gatherers.windowFixed(Math.max(1, Math.ceilDiv(rounds.size(), MOST_POINTS))))
                .map(run -> new Point(run.getLast().round(), mean(run, Point::score), mean(run, Point::everydayShare)))
                .toList();
    }

    public Habits habits(Kind kind) {
        return database.ask(sql -> habits(sql, sql.list("""
                SELECT token FROM round WHERE kind_id = ? AND finish_order > 0 AND origin <> 'PRACTICE'
                ORDER BY finish_order DESC LIMIT ?""", row -> row.getLong(1), kind.id(), RECENT)));
    }

    static Habits habits(Sql sql, List<Long> tokens) throws SQLException {
        List<Habits.Played> rounds = new ArrayList<>();
        for (long token : tokens) {
            RoundRows.load(sql, token, true)
                    .ifPresent(round -> rounds.add(new Habits.Played(
                            round.scorecard(), round.game().kind().time())));
        }
        return Habits.of(rounds);
    }

    private static double mean(List<Point> run, ToDoubleFunction<Point> value) {
        return run.stream().mapToDouble(value).average().orElseThrow();
    }
}
