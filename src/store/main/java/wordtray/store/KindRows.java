package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wordtray.core.game.GameKind;
import wordtray.core.game.Source;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

/** Kinds of game, to and from their table. */
final class KindRows {
    private KindRows() {}

    static long save(Sql sql, GameKind kind) {
        return sql.number(
                """
                INSERT INTO kind (board_rows, board_columns, dice, clock, time_limit, rules, min_length, richness,
                                  words, dice_name, words_name)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET dice_name = excluded.dice_name, words_name = excluded.words_name
                RETURNING id""",
                Stream.concat(
                                identity(kind),
                                Stream.of(kind.dice().name(), kind.words().name()))
                        .toArray());
    }

    /** Gives 0 for a kind that has never been saved. */
    static long idOf(Sql sql, GameKind kind) {
        return sql.number("""
                SELECT max(id) FROM kind
                WHERE (board_rows, board_columns, dice, clock, time_limit, rules, min_length, richness, words) =
                    (?, ?, ?, ?, ?, ?, ?, ?, ?)""", identity(kind).toArray());
    }

    private static Stream<Object> identity(GameKind kind) {
        return Stream.of(
                kind.rows(),
                kind.columns(),
                kind.dice().id(),
                kind.clock().name(),
                kind.clock().start().toMillis(),
                kind.rules().name(),
                kind.rules().minLength(),
                kind.richness().name(),
                kind.words().id());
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
        return find.apply(name).orElseThrow(() -> new IllegalArgumentException("unknown " + column + ": " + name));
    }
}
