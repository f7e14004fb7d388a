package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.language.Language;

/** The sets of boards that have been saved. */
public final class SetRows {

    private final Sql sql;

    SetRows(Sql sql) {
        this.sql = sql;
    }

    public void save(BoardSet set, Instant now) {
        delete(set.token());
        sql.run(
                "INSERT INTO board_set VALUES (?, ?, ?, ?, ?, ?, ?)",
                set.token(),
                now.toEpochMilli(),
                set.name(),
                set.language(),
                set.game().name(),
                set.text(),
                set.clues());
        for (int position = 0; position < set.boards().size(); position++) {
            TargetBoard board = set.boards().get(position);
            sql.run(
                    "INSERT INTO set_board VALUES (?, ?, ?, ?, ?, ?)",
                    set.token(),
                    position,
                    BoardWriter.line(board.board()),
                    TargetColumns.words(board.targets()),
                    TargetColumns.clues(board.targets()),
                    TargetColumns.texts(board.targets()));
        }
    }

    /** The most lately saved first. */
    public List<BoardSet> all() {
        return sql.list("SELECT * FROM board_set ORDER BY saved_at DESC, name", this::set);
    }

    public Optional<BoardSet> find(long token) {
        return sql.list("SELECT * FROM board_set WHERE token = ?", this::set, token).stream()
                .findFirst();
    }

    public void delete(long token) {
        sql.run("DELETE FROM board_set WHERE token = ?", token);
    }

    private BoardSet set(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        BoardReader reader =
                new BoardReader(Language.of(row.getString("language")).folding());
        return new BoardSet(
                token,
                row.getString("name"),
                row.getString("language"),
                Preset.named(row.getString("game")).orElseThrow(),
                row.getString("text"),
                row.getBoolean("clues"),
                sql.list(
                        "SELECT * FROM set_board WHERE set_token = ? ORDER BY position",
                        board -> new TargetBoard(reader.read(board.getString("board")), TargetColumns.read(board)),
                        token));
    }
}
