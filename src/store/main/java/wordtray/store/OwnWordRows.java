package wordtray.store;

import java.util.Set;
import wordtray.core.game.OwnWords;
import wordtray.core.players.PlayerId;

/** The words that a player has added to one language, or hidden in it. */
public final class OwnWordRows {
    private final Sql sql;
    private final long player;
    private final String language;

    OwnWordRows(Sql sql, PlayerId player, String language) {
        this.player = player.value();
        this.sql = sql;
        this.language = language;
    }

    public OwnWords read() {
        return new OwnWords(words(false), words(true));
    }

    public void setAdded(String word, boolean added) {
        set(word, false, added);
    }

    public void setHidden(String word, boolean hidden) {
        set(word, true, hidden);
    }

    private Set<String> words(boolean hidden) {
        return Set.copyOf(sql.texts(
                "SELECT word FROM own_word WHERE (player_id, language, hidden) = (?, ?, ?)", player, language, hidden));
    }

    private void set(String word, boolean hidden, boolean listed) {
        sql.run(
                listed
                        ? "INSERT OR IGNORE INTO own_word VALUES (?, ?, ?, ?)"
                        : "DELETE FROM own_word WHERE (player_id, language, word, hidden) = (?, ?, ?, ?)",
                player,
                language,
                word,
                hidden);
    }
}
