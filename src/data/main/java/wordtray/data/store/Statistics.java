package wordtray.data.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import wordtray.core.coach.Habits;
import wordtray.data.game.GameKind;

/** How the player is getting on. Practice rounds and rounds at the table are left out, since they are no measure. */
public final class Statistics {
    /** Habits are drawn from this many of the latest rounds. */
    public static final int RECENT = 100;

    private static final int MOST_POINTS = 120;

    private static final String KINDS = """
            SELECT *, (SELECT finish_order FROM measured_round WHERE kind_id = kind.id
                       ORDER BY finish_order DESC LIMIT 1) AS latest
            FROM kind WHERE latest > 0 ORDER BY latest DESC""";

    /**
     * Passes over a run of rounds in the index, so that a long history never crosses into Java a row at a time. It goes
     * round the view, whose own bound on the order would make SQLite start every run from the first round.
     */
    private static final String RUN = """
            SELECT count(*), avg(score), avg(100.0 * everyday_found / max(1, everyday_possible)), max(finish_order)
            FROM (SELECT score, everyday_found, everyday_possible, finish_order FROM round
                WHERE kind_id = ? AND finish_order > ? AND origin <> 'PRACTICE' AND origin <> 'TABLE'
                ORDER BY finish_order LIMIT ?)""";

    private static final String LATEST = """
            SELECT token FROM round WHERE finish_order IN
                (SELECT finish_order FROM measured_round WHERE kind_id = ? ORDER BY finish_order DESC LIMIT ?)""";

    public record Kind(long id, GameKind kind) {}

    /**
     * A point of the charts: one round, or the mean of a run of them in a long history.
     *
     * @param round the number of its last round, from 1
     * @param everydayShare from 0 to 100
     */
    public record Point(int round, double score, double everydayShare) {}

    private record Run(Point point, long lastOrder) {}

    private final Database database;

    Statistics(Database database) {
        this.database = database;
    }

    /** The kinds of game that have been finished, the most lately played first. */
    public List<Kind> kinds() {
        return database.ask(sql -> sql.list(KINDS, row -> new Kind(row.getLong("id"), KindRows.read(row))));
    }

    public List<Point> progress(Kind kind) {
        return database.ask(sql -> {
            long rounds = sql.number("SELECT count(*) FROM measured_round WHERE kind_id = ?", kind.id());
            List<Point> points = new ArrayList<>();
            Run run = new Run(new Point(0, 0, 0), 0);
            while (run.point().round() < rounds) {
                run = runAfter(run, sql, kind, Math.ceilDiv(rounds, MOST_POINTS));
                points.add(run.point());
            }
            return points;
        });
    }

    public Habits habits(Kind kind) {
        return habitsOf(database.ask(sql -> load(sql, sql.list(LATEST, row -> row.getLong(1), kind.id(), RECENT))));
    }

    static List<PlayedRound> load(Sql sql, List<Long> tokens) throws SQLException {
        List<PlayedRound> rounds = new ArrayList<>();
        for (long token : tokens) {
            RoundRows.load(sql, token, true).ifPresent(rounds::add);
        }
        return rounds;
    }

    static Habits habitsOf(List<PlayedRound> rounds) {
        return Habits.of(rounds.stream()
                .map(round -> new Habits.Played(round.scorecard(), round.span()))
                .toList());
    }

    private static Run runAfter(Run before, Sql sql, Kind kind, long length) throws SQLException {
        Sql.Row<Run> run = row -> new Run(
                new Point(before.point().round() + row.getInt(1), row.getDouble(2), row.getDouble(3)), row.getLong(4));
        return sql.list(RUN, run, kind.id(), before.lastOrder(), length).getFirst();
    }
}
