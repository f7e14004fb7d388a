package wordtray.data.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.GameKind;
import wordtray.data.game.Source;

/** Kinds of game, to and from their table. */
final class KindRows {
    private KindRows() {}

    static long save(Sql sql, GameKind kind) throws SQLException {
        return sql.number(
                """
                INSERT INTO kind (board_rows, board_columns, dice, time_limit, rules, min_length, words,
                                  dice_name, words_name)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET dice_name = excluded.dice_name, words_name = excluded.words_name
                RETURNING id""",
                kind.rows(),
                kind.columns(),
                kind.dice().id(),
                kind.time().toMillis(),
                kind.rules().name(),
                kind.rules().minLength(),
                kind.words().id(),
                kind.dice().name(),
                kind.words().name());
    }

    static GameKind read(ResultSet row) throws SQLException {
        String name = row.getString("rules");
        RuleSet rules = RuleSet.named(name).orElseThrow(() -> new SQLException("unknown rules: " + name));
        return new GameKind(
                row.getInt("board_rows"),
                row.getInt("board_columns"),
                new Source(row.getString("dice"), row.getString("dice_name")),
                Duration.ofMillis(row.getLong("time_limit")),
                rules.withMinLength(row.getInt("min_length")),
                new Source(row.getString("words"), row.getString("words_name")));
    }
}
