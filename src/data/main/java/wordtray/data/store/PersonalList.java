package wordtray.data.store;

import java.sql.SQLException;
import java.util.Set;
import wordtray.data.game.OwnWords;

/** The words that a player has added to one language, or hidden in it. */
public final class PersonalList {
    private final Database database;
    private final String language;

    PersonalList(Database database, String language) {
        this.database = database;
        this.language = language;
    }

    public OwnWords read() {
        return database.ask(sql -> new OwnWords(words(sql, language, false), words(sql, language, true)));
    }

    public void setAdded(String word, boolean added) {
        set(word, false, added);
    }

    public void setHidden(String word, boolean hidden) {
        set(word, true, hidden);
    }

    static Set<String> words(Sql sql, String language, boolean hidden) throws SQLException {
        return Set.copyOf(sql.list(
                "SELECT word FROM own_word WHERE language = ? AND hidden = ?",
                row -> row.getString(1),
                language,
                hidden));
    }

    private void set(String word, boolean hidden, boolean listed) {
        database.change(sql -> sql.run(
                listed
                        ? "INSERT OR IGNORE INTO own_word VALUES (?, ?, ?)"
                        : "DELETE FROM own_word WHERE (language, word, hidden) = (?, ?, ?)",
                language,
                word,
                hidden));
    }
}
