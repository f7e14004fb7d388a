package wordtray.data.store;

import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.coach.Habits;
import wordtray.core.coach.Schedule;
import wordtray.core.words.Answer;

/** The words that a player is practising in one language. */
public final class PracticeList {
    private static final int OFFERED = 30;
    private static final int ROUNDS_SEARCHED = 50;

    private final Database database;
    private final InstantSource clock;
    private final String language;

    PracticeList(Database database, InstantSource clock, String language) {
        this.database = database;
        this.clock = clock;
        this.language = language;
    }

    /** Words on the list whose time has come, and then the everyday words that were most often missed of late. */
    public List<String> due() {
        return database.ask(sql -> {
            List<String> due = sql.list("""
                    SELECT word FROM practice WHERE language = ? AND NOT dropped AND due_at <= ?
                    ORDER BY due_at, word""", row -> row.getString(1), language, clock.millis());
            Set<String> known = Set.copyOf(
                    sql.list("SELECT word FROM practice WHERE language = ?", row -> row.getString(1), language));
            List<Long> recent = sql.list("""
                    SELECT token FROM round WHERE finish_order > 0 AND language = ? AND origin <> 'TABLE'
                    ORDER BY finish_order DESC LIMIT ?""", row -> row.getLong(1), language, ROUNDS_SEARCHED);
            Stream<String> missed = Statistics.habitsOf(Statistics.load(sql, recent)).missedWords().stream()
                    .map(Habits.Count::text)
                    .filter(word -> !known.contains(word));
            Set<String> hidden = PersonalList.words(sql, language, true);
            return Stream.concat(due.stream(), missed.limit(OFFERED))
                    .filter(word -> !hidden.contains(word))
                    .toList();
        });
    }

    public Set<String> starred() {
        return database.ask(sql -> Set.copyOf(sql.list(
                "SELECT word FROM practice WHERE language = ? AND NOT dropped", row -> row.getString(1), language)));
    }

    /** Puts a word on the list, due at once, or drops it so that it is not suggested again. */
    public void star(String word, boolean starred) {
        database.change(sql -> sql.run(
                "INSERT OR REPLACE INTO practice VALUES (?, ?, 0, ?, ?)", language, word, clock.millis(), !starred));
    }

    /** Sets when each word of a finished practice round comes back. */
    static void reschedule(Sql sql, PlayedRound round, Instant now) throws SQLException {
        String language = round.game().language();
        List<String> found =
                round.scorecard().found().stream().map(Answer::text).toList();
        for (String word : round.game().targets()) {
            int before = (int)
                    sql.number("SELECT max(streak) FROM practice WHERE language = ? AND word = ?", language, word);
            int streak = Schedule.streakAfter(before, found.contains(word));
            long due = now.plus(Schedule.gap(streak)).toEpochMilli();
            sql.run("""
                    INSERT INTO practice VALUES (?1, ?2, ?3, ?4, 0)
                    ON CONFLICT DO UPDATE SET streak = ?3, due_at = ?4""", language, word, streak, due);
        }
    }
}
