package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.core.puzzle.PuzzleMarks;

/** How far a player has got with each puzzle in one language. */
public final class PuzzleRows {
    private static final String OWN =
            "SELECT *, date(starred_on) AS starred_day FROM puzzle WHERE player_id = ? AND language = ?";

    private final Sql sql;
    private final long player;
    private final String language;

    PuzzleRows(Sql sql, PlayerId player, String language) {
        this.sql = sql;
        this.player = player.value();
        this.language = language;
    }

    public PuzzleMarks all() {
        return new PuzzleMarks(
                sql
                        .list(OWN, row -> Map.entry(new PuzzleId(row.getString("name")), read(row)), player, language)
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public PuzzleMark of(PuzzleId id) {
        return sql.list(OWN + " AND name = ?", PuzzleRows::read, player, language, id.text()).stream()
                .findFirst()
                .orElse(PuzzleMark.NONE);
    }

    public void save(PuzzleId id, PuzzleMark mark) {
        sql.run(
                "INSERT OR REPLACE INTO puzzle VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''))",
                player,
                language,
                id.text(),
                mark.token(),
                mark.found(),
                mark.words(),
                mark.stars(),
                mark.starredOn().map(LocalDate::toString).orElse(""));
    }

    /** A day that cannot be read costs only its place in a streak. */
    private static PuzzleMark read(ResultSet row) throws SQLException {
        return new PuzzleMark(
                row.getLong("token"),
                row.getInt("found"),
                row.getInt("words"),
                Math.clamp(row.getInt("stars"), 0, Puzzle.STARS),
                Optional.ofNullable(row.getString("starred_day")).map(LocalDate::parse));
    }
}
