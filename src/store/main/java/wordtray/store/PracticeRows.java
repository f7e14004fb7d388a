package wordtray.store;

import java.time.Instant;
import java.util.List;
import java.util.Set;

/** The words that a player has starred, practised or dropped in one language. */
public final class PracticeRows {
    private final Sql sql;
    private final String language;

    PracticeRows(Sql sql, String language) {
        this.sql = sql;
        this.language = language;
    }

    /** The words whose time has come, the longest overdue first. */
    public List<String> due(Instant now) {
        return sql.texts(
                "SELECT word FROM practice WHERE language = ? AND NOT dropped AND due_at <= ? ORDER BY due_at, word",
                language,
                now.toEpochMilli());
    }

    /** Every word, dropped or not. */
    public Set<String> known() {
        return Set.copyOf(sql.texts("SELECT word FROM practice WHERE language = ?", language));
    }

    public Set<String> starred() {
        return Set.copyOf(sql.texts("SELECT word FROM practice WHERE language = ? AND NOT dropped", language));
    }

    /** Puts a word on the list, due at once, or drops it so that it is not suggested again. */
    public void star(String word, boolean starred, Instant now) {
        sql.run("INSERT OR REPLACE INTO practice VALUES (?, ?, 0, ?, ?)", language, word, now.toEpochMilli(), !starred);
    }

    /** The number of times running that a word has been found. */
    public int streak(String word) {
        return (int) sql.number("SELECT max(streak) FROM practice WHERE language = ? AND word = ?", language, word);
    }

    public void schedule(String word, int streak, Instant due) {
        sql.run(
                "INSERT INTO practice VALUES (?1, ?2, ?3, ?4, 0) ON CONFLICT DO UPDATE SET streak = ?3, due_at = ?4",
                language,
                word,
                streak,
                due.toEpochMilli());
    }
}
