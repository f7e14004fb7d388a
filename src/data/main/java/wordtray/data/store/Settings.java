package wordtray.data.store;

import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.data.language.Language;

/** The stored settings. Each is written alone, so two running copies never undo each other's changes. */
public final class Settings {

    /** The settings at one moment. */
    public record Values(Map<String, String> texts) {

        public <T> T get(Setting<T> setting) {
            return Optional.ofNullable(texts.get(setting.key()))
                    .flatMap(setting.parse())
                    .orElse(setting.usual());
        }
    }

    private final Database database;

    Settings(Database database) {
        this.database = database;
    }

    public Values read() {
        return database.ask(Settings::read);
    }

    public <T> void write(Setting<T> setting, T value) {
        database.change(sql -> write(sql, setting, value));
    }

    /** The language to play in. The first time that it is asked for, it becomes the one nearest to the system's. */
    public Language language(Locale system) {
        Setting<String> setting = Setting.language(system);
        return new Language(database.ask(sql -> {
            sql.run("INSERT OR IGNORE INTO setting VALUES (?, ?)", setting.key(), setting.usual());
            return read(sql).get(setting);
        }));
    }

    static Values read(Sql sql) throws SQLException {
        return new Values(
                sql
                        .list("SELECT key, value FROM setting", row -> Map.entry(row.getString(1), row.getString(2)))
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    static <T> void write(Sql sql, Setting<T> setting, T value) throws SQLException {
        sql.run("INSERT OR REPLACE INTO setting VALUES (?, ?)", setting.key(), value.toString());
    }
}
