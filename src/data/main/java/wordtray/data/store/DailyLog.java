package wordtray.data.store;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import wordtray.core.daily.Streak;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;

/** The daily boards that have been tried in one language. It outlasts the history, so deleting gives no new try. */
public final class DailyLog {
    /**
     * The first try at a day's board.
     *
     * @param onTime whether it began on that day
     * @param score nothing until a try has been finished
     */
    public record Try(long token, boolean onTime, OptionalInt score) {}

    public record Calendar(Map<LocalDate, Try> tries) {
        public Streak streak(LocalDate today) {
            return Streak.of(
                    tries.entrySet().stream()
                            .filter(day -> day.getValue().onTime()
                                    && day.getValue().score().isPresent())
                            .map(Map.Entry::getKey)
                            .collect(Collectors.toSet()),
                    today);
        }
    }

    private final Database database;
    private final String language;

    DailyLog(Database database, String language) {
        this.database = database;
        this.language = language;
    }

    public Calendar calendar() {
        return database.ask(sql -> new Calendar(sql
                .list(
                        "SELECT day, token, on_time, score FROM daily WHERE language = ?",
                        row -> Map.entry(
                                LocalDate.parse(row.getString(1)),
                                new Try(
                                        row.getLong(2),
                                        row.getBoolean(3),
                                        row.getObject(4) == null
                                                ? OptionalInt.empty()
                                                : OptionalInt.of(row.getInt(4)))),
                        language)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
    }

    /** Begins a round on a daily board. It ranks if it is today's board, and no copy of the game has tried it. */
    public PlayedRound begin(Game daily, LocalDate today) {
        LocalDate day = daily.day().orElseThrow();
        PlayedRound first = PlayedRound.begin(day.equals(today) ? daily.withOrigin(Origin.DAILY) : daily);
        return database.ask(sql -> {
            sql.run(
                    "INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, NULL)",
                    language,
                    day.toString(),
                    first.token(),
                    day.equals(today));
            return sql.number("SELECT changes()") > 0 ? first : PlayedRound.begin(daily);
        });
    }

    /** Gives a finished round's day its score, unless it has one. */
    static void record(Sql sql, PlayedRound round, LocalDate day) throws SQLException {
        sql.run(
                "UPDATE daily SET score = ?, token = ? WHERE language = ? AND day = ? AND score IS NULL",
                round.scorecard().score(),
                round.token(),
                round.game().language(),
                day.toString());
    }
}
