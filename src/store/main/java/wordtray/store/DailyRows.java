package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import wordtray.core.daily.DailyCalendar;

/** The daily boards that have been tried in one language. They outlast the history, so deleting gives no new try. */
public final class DailyRows {
    private final Sql sql;
    private final String language;

    DailyRows(Sql sql, String language) {
        this.sql = sql;
        this.language = language;
    }

    public DailyCalendar calendar() {
        return new DailyCalendar(sql
                .list(
                        "SELECT day, token, on_time, score FROM daily WHERE language = ?",
                        row -> Map.entry(LocalDate.parse(row.getString(1)), read(row)),
                        language)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public Optional<DailyCalendar.Try> tryOn(LocalDate day) {
        return sql
                .list("SELECT * FROM daily WHERE language = ? AND day = ?", DailyRows::read, language, day.toString())
                .stream()
                .findFirst();
    }

    public void begin(LocalDate day, long token, boolean onTime) {
        sql.run("INSERT INTO daily VALUES (?, ?, ?, ?, NULL, 0)", language, day.toString(), token, onTime);
    }

    public void finish(LocalDate day, long token, boolean onTime, int score) {
        sql.run("""
                INSERT INTO daily VALUES (?, ?, ?, ?, ?, 0)
                ON CONFLICT DO UPDATE SET (token, on_time, score) = (?3, ?4, ?5)
                """, language, day.toString(), token, onTime, score);
    }

    public void reveal(LocalDate day) {
        sql.run("UPDATE daily SET revealed = 1 WHERE language = ? AND day = ?", language, day.toString());
    }

    /** Whether the day's missed words have been shown. */
    public boolean isRevealed(LocalDate day) {
        return sql.number(
                        "SELECT count(*) FROM daily WHERE language = ? AND day = ? AND revealed",
                        language,
                        day.toString())
                > 0;
    }

    private static DailyCalendar.Try read(ResultSet row) throws SQLException {
        return new DailyCalendar.Try(
                row.getLong("token"),
                row.getBoolean("on_time"),
                row.getObject("score") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("score")));
    }
}
