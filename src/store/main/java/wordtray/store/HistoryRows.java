package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.history.HistoryItem;
import wordtray.core.mode.Modes;
import wordtray.core.mode.Trait;
import wordtray.core.players.PlayerId;
import wordtray.core.round.Entry;
import wordtray.core.round.Totals;
import wordtray.lexicon.files.BoardWriter;

/** The finished rounds of one player or of all, newest first. A player's include the parties that they sat at. */
public final class HistoryRows {
    private static final int PAGE = 200;

    private final Sql sql;

    /** Conditions that hold for the rounds that are listed, and for those of them that the player dealt. */
    private final String listed;

    private final String dealt;

    HistoryRows(Sql sql, Optional<PlayerId> player) {
        this.sql = sql;
        // The plus keeps SQLite on the index that gives the order.
        this.dealt = "finish_order > 0"
                + player.map(id -> " AND +player_id = " + id.value()).orElse("");
        this.listed =
                "finish_order > 0" + player.map(id -> """
                 AND (+player_id = %1$s OR EXISTS (SELECT 1 FROM participant
                    WHERE round_id = round.id AND who_kind = 'PLAYER' AND who_number = %1$s))
                """.formatted(id.value())).orElse("");
    }

    public int count() {
        return (int) sql.number("SELECT count(*) FROM round WHERE " + listed);
    }

    /** The rounds before the one with this {@linkplain HistoryItem#order order}. */
    public List<HistoryItem> page(long before) {
        return sql.list(
                "SELECT round.*, kind.*, iif(placed, " + ScoreRows.NAME + ", '') AS shown_name"
                        + " FROM round JOIN kind ON kind.id = kind_id WHERE finish_order < ? AND " + listed
                        + " ORDER BY finish_order DESC LIMIT ?",
                HistoryRows::read,
                before,
                PAGE);
    }

    /** The entries of a round's first participant, who is the owner of a personal round. */
    public List<Entry> firstEntries(long token) {
        return new ParticipantRows(sql, sql.number("SELECT max(id) FROM round WHERE token = ?", token)).entries(0);
    }

    /** The tokens of the latest rounds in a language that show how well their player plays. */
    public List<Long> latest(String language, int count) {
        return sql.numbers(
                "SELECT token FROM round WHERE " + dealt + " AND " + RoundRows.having(Trait.FEEDS_LEVEL)
                        + " AND found > 0 AND language = ? ORDER BY finish_order DESC LIMIT ?",
                language,
                count);
    }

    /** The tokens of the personal rounds on a board, oldest first. */
    public List<Long> onBoard(Board board) {
        return sql.numbers(
                "SELECT token FROM round WHERE " + dealt + " AND " + RoundRows.having(Trait.PERSONAL)
                        + " AND board = ? ORDER BY finish_order",
                BoardWriter.line(board));
    }

    /** Copies what {@link #deleteAll} would delete. */
    public Snapshot copyAll() {
        return Snapshot.of(sql, Map.of(Item.ROUND, dealt + " AND " + RoundRows.UNSHARED));
    }

    public Snapshot copy(long token) {
        return Snapshot.of(sql, Map.of(Item.ROUND, "token = " + token));
    }

    /** Overwrites the rounds as well, so that they cannot be read from the file. */
    public void deleteAll() {
        sql.script("PRAGMA secure_delete = ON; DELETE FROM round WHERE " + dealt + " AND " + RoundRows.UNSHARED);
    }

    private static HistoryItem read(ResultSet row) throws SQLException {
        return new HistoryItem(
                row.getLong("token"),
                row.getLong("finish_order"),
                Instant.ofEpochMilli(row.getLong("saved_at")),
                new PlayerId(row.getLong("player_id")),
                KindRows.read(row),
                Modes.labelled(row.getString("mode")),
                row.getBoolean("seeded"),
                row.getString("language"),
                row.getString("words_version"),
                row.getString("board"),
                new Totals(row.getInt("found"), row.getInt("score")),
                new Totals(row.getInt("possible"), row.getInt("possible_score")),
                row.getString("shown_name"),
                Objects.toString(row.getString("set_name"), ""));
    }
}
