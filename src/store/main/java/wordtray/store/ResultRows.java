package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.contest.Input;
import wordtray.core.contest.Level;
import wordtray.core.contest.Match;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Origin;

/** What the finished rounds came to. */
public final class ResultRows {
    /**
     * A result as the database has it.
     *
     * @param points the player's own, if there is one more than there are opponents, and then theirs; or else the
     *     team's and the board's
     */
    public record StoredResult(
            Origin origin, Optional<Match> match, Optional<Level> level, List<Integer> points, List<Named> opponents) {}

    public record Named(String name, Input input) {}

    private final Sql sql;

    ResultRows(Sql sql) {
        this.sql = sql;
    }

    public void save(long token, RoundResult result) {
        sql.run(
                "UPDATE round SET level = ?, scoreline = ? WHERE token = ?",
                result.level().map(Level::name).orElse(""),
                result.scoreline().scores().stream()
                        .map(score -> Integer.toString(score.points()))
                        .collect(Collectors.joining(" ")),
                token);
    }

    /** Nothing for a round from before schema 4, until its result has been saved. */
    public Optional<StoredResult> find(long token) {
        return sql.list("SELECT * FROM round WHERE token = ? AND level IS NOT NULL", this::read, token).stream()
                .findFirst();
    }

    /** The tokens of the finished rounds that had other players, newest first. */
    public List<Long> contests() {
        return sql.numbers("SELECT token FROM round WHERE finish_order > 0 AND id IN (SELECT round_id FROM opponent)"
                + " ORDER BY finish_order DESC");
    }

    private StoredResult read(ResultSet row) throws SQLException {
        List<Integer> points = Sql.words(row.getString("scoreline")).stream()
                .map(Integer::valueOf)
                .toList();
        return new StoredResult(
                Origin.valueOf(row.getString("origin")),
                MatchColumns.read(row),
                Optional.of(row.getString("level"))
                        .filter(level -> !level.isEmpty())
                        .map(Level::valueOf),
                points,
                points.isEmpty()
                        ? List.of()
                        : sql.list(
                                "SELECT name, input FROM opponent WHERE round_id = ? ORDER BY position",
                                other -> new Named(other.getString(1), Input.valueOf(other.getString(2))),
                                row.getLong("id")));
    }
}
