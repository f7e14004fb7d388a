package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.players.PlayerId;

/** The daily boards that a player has tried in one language. They outlast the history, so deleting gives no new try. */
public final class DailyRows {
    private final Sql sql;
    private final long player;
    private final String language;

    DailyRows(Sql sql, PlayerId player, String language) {
        this.sql = sql;
        this.player = player.value();
        this.language = language;
    }

    public DailyCalendar calendar() {
        return new DailyCalendar(
                sql
                        .list(
                                "SELECT * FROM daily WHERE player_id = ? AND language = ?",
                                row -> Map.entry(LocalDate.parse(row.getString("day")), read(row)),
                                player,
                                language)
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                new PuzzleRows(sql, new PlayerId(player), language).all());
    }

    public Optional<DailyCalendar.Try> tryOn(LocalDate day) {
        return sql
                .list(
                        "SELECT * FROM daily WHERE (player_id, language, day) = (?, ?, ?)",
                        DailyRows::read,
                        player,
                        language,
                        day.toString())
                .stream()
                .findFirst();
    }

    /** The tokens of the rounds on a day's board, finished or not. */
    public List<Long> roundsOn(LocalDate day) {
        return sql.numbers(
                "SELECT token FROM round WHERE (day, language, player_id) = (?, ?, ?) ORDER BY id",
                day.toString(),
                language,
                player);
    }

    public void save(LocalDate day, DailyCalendar.Try made) {
        sql.run(
                "INSERT OR REPLACE INTO daily VALUES (?, ?, ?, ?, ?, nullif(?, -1), ?)",
                player,
                language,
                day.toString(),
                made.token(),
                made.onTime(),
                made.score().orElse(-1),
                made.revealed());
    }

    private static DailyCalendar.Try read(ResultSet row) throws SQLException {
        return new DailyCalendar.Try(
                row.getLong("token"),
                row.getBoolean("on_time"),
                row.getObject("score") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("score")),
                row.getBoolean("revealed"));
    }
}
