package wordtray.store;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import wordtray.core.players.PlayerId;

/** The words that a player has starred, practised or dropped in one language. */
public final class PracticeRows {
    private static final String OWN = " FROM practice WHERE player_id = ? AND language = ?";

    private final Sql sql;
    private final long player;
    private final String language;

    PracticeRows(Sql sql, PlayerId player, String language) {
        this.player = player.value();
        this.sql = sql;
        this.language = language;
    }

    /** The words whose time has come, the longest overdue first. */
    public List<String> due(Instant now) {
        return sql.texts(
                "SELECT word" + OWN + " AND NOT dropped AND due_at <= ? ORDER BY due_at, word",
                player,
                language,
                now.toEpochMilli());
    }

    public Set<String> starred() {
        return Set.copyOf(sql.texts("SELECT word" + OWN + " AND NOT dropped", player, language));
    }

    /** Puts a word on the list, due at once, or drops it. */
    public void star(String word, boolean starred, Instant now) {
        sql.run(
                "INSERT OR REPLACE INTO practice VALUES (?, ?, ?, 0, ?, ?)",
                player,
                language,
                word,
                now.toEpochMilli(),
                !starred);
    }

    /** The number of times running that a word has been found. */
    public int streak(String word) {
        return (int) sql.number("SELECT max(streak)" + OWN + " AND word = ?", player, language, word);
    }

    public void schedule(String word, int streak, Instant due) {
        sql.run("""
                INSERT INTO practice VALUES (?1, ?2, ?3, ?4, ?5, 0)
                ON CONFLICT DO UPDATE SET streak = ?4, due_at = ?5
                """, player, language, word, streak, due.toEpochMilli());
    }
}
