package wordtray.store;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.players.PlayerId;

/**
 * The settings of the computer or of one player, as text. Each is written alone, so two running copies never undo
 * each other's changes.
 */
public final class SettingRows {
    private final Sql sql;
    private final Optional<PlayerId> player;

    SettingRows(Sql sql, Optional<PlayerId> player) {
        this.sql = sql;
        this.player = player;
    }

    public Map<String, String> all() {
        String table = player.map(id -> "player_setting WHERE player_id = " + id.value())
                .orElse("setting");
        return sql
                .list("SELECT key, value FROM " + table, row -> Map.entry(row.getString(1), row.getString(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void put(String key, String value) {
        insert("REPLACE", key, value);
    }

    public void putIfAbsent(String key, String value) {
        insert("IGNORE", key, value);
    }

    private void insert(String onConflict, String key, String value) {
        String row = player.map(id -> "player_setting VALUES (" + id.value() + ", ?, ?)")
                .orElse("setting VALUES (?, ?)");
        sql.run("INSERT OR " + onConflict + " INTO " + row, key, value);
    }
}
