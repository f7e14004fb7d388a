package wordtray.store;

import java.util.Map;
import java.util.stream.Collectors;

/** The settings, as text. Each is written alone, so two running copies never undo each other's changes. */
public final class SettingRows {
    private final Sql sql;

    SettingRows(Sql sql) {
        this.sql = sql;
    }

    public Map<String, String> all() {
        return sql.list("SELECT key, value FROM setting", row -> Map.entry(row.getString(1), row.getString(2))).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void put(String key, String value) {
        sql.run("INSERT OR REPLACE INTO setting VALUES (?, ?)", key, value);
    }

    public void putIfAbsent(String key, String value) {
        sql.run("INSERT OR IGNORE INTO setting VALUES (?, ?)", key, value);
    }
}
