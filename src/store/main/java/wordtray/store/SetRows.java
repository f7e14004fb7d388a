package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import wordtray.core.craft.Target;

/** The sets of boards that have been saved. */
public final class SetRows {
    public record StoredSet(
            long token,
            String name,
            String language,
            String game,
            String text,
            boolean clues,
            List<StoredBoard> boards) {}

    public record StoredBoard(String board, List<Target> targets) {}

    private final Sql sql;

    SetRows(Sql sql) {
        this.sql = sql;
    }

    public void save(StoredSet set, Instant now) {
        delete(set.token());
        sql.run(
                "INSERT INTO board_set VALUES (?, ?, ?, ?, ?, ?, ?)",
                set.token(),
                now.toEpochMilli(),
                set.name(),
                set.language(),
                set.game(),
                set.text(),
                set.clues());
        for (int position = 0; position < set.boards().size(); position++) {
            StoredBoard board = set.boards().get(position);
            sql.run(
                    "INSERT INTO set_board VALUES (?, ?, ?, ?, ?)",
                    set.token(),
                    position,
                    board.board(),
                    TargetColumns.words(board.targets()),
                    TargetColumns.clues(board.targets()));
        }
    }

    /** The most lately saved first. */
    public List<StoredSet> all() {
        return sql.list("SELECT * FROM board_set ORDER BY saved_at DESC, name", this::set);
    }

    public Optional<StoredSet> find(long token) {
        return sql.list("SELECT * FROM board_set WHERE token = ?", this::set, token).stream()
                .findFirst();
    }

    public void delete(long token) {
        sql.run("DELETE FROM board_set WHERE token = ?", token);
    }

    private StoredSet set(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        return new StoredSet(
                token,
                row.getString("name"),
                row.getString("language"),
                row.getString("game"),
                row.getString("text"),
                row.getBoolean("clues"),
                sql.list(
                        "SELECT * FROM set_board WHERE set_token = ? ORDER BY position",
                        board -> new StoredBoard(board.getString("board"), TargetColumns.read(board)),
                        token));
    }
}
