package wordtray.data.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.GameKind;
import wordtray.data.game.Source;

/** Kinds of game, to and from their table. */
final class KindRows {
    private KindRows() {}

    static long save(Sql sql, GameKind kind) throws SQLException {
        return sql.number(
                """
                INSERT INTO kind (board_rows, board_columns, dice, clock, time_limit, rules, min_length, richness,
                                  words, dice_name, words_name)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET dice_name = excluded.dice_name, words_name = excluded.words_name
                RETURNING id""",
                kind.rows(),
                kind.columns(),
                kind.dice().id(),
                kind.clock().name(),
                kind.clock().start().toMillis(),
                kind.rules().name(),
                kind.rules().minLength(),
                kind.richness().name(),
                kind.words().id(),
                kind.dice().name(),
                kind.words().name());
    }

    static GameKind read(ResultSet row) throws SQLException {
        Duration time = Duration.ofMillis(row.getLong("time_limit"));
        return new GameKind(
                row.getInt("board_rows"),
                row.getInt("board_columns"),
                new Source(row.getString("dice"), row.getString("dice_name")),
                named(row, "clock", name -> ClockRule.named(name, time)),
                named(row, "rules", RuleSet::named).withMinLength(row.getInt("min_length")),
                named(row, "richness", Richness::named),
                new Source(row.getString("words"), row.getString("words_name")));
    }

    private static <T> T named(ResultSet row, String column, Function<String, Optional<T>> find) throws SQLException {
        String name = row.getString(column);
        return find.apply(name).orElseThrow(() -> new SQLException("unknown " + column + ": " + name));
    }
}
