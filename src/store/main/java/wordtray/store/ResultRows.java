package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Modes;
import wordtray.core.mode.Trait;
import wordtray.core.players.Nametag;
import wordtray.core.players.PlayerId;
import wordtray.core.rivals.Level;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;

/** What the finished rounds came to. */
public final class ResultRows {
    private final Sql sql;

    ResultRows(Sql sql) {
        this.sql = sql;
    }

    public void save(long token, RoundResult result) {
        for (long id : sql.numbers(
                "UPDATE round SET level = ? WHERE token = ? RETURNING id",
                result.level().map(Level::name).orElse(""),
                token)) {
            sql.run("DELETE FROM score WHERE round_id = ?", id);
            List<Scoreline.Score> scores = result.scoreline().scores();
            for (int position = 0; position < scores.size(); position++) {
                Nametag who = scores.get(position).who();
                sql.run(
                        "INSERT INTO score VALUES (?, ?, ?, ?, ?, ?)",
                        id,
                        position,
                        NametagColumns.kind(who),
                        NametagColumns.number(who),
                        NametagColumns.name(who),
                        scores.get(position).points());
            }
        }
    }

    /** Gives nothing for a round from before schema 4, until its result has been saved. */
    public Optional<RoundResult> find(long token) {
        return sql.list("SELECT * FROM round WHERE token = ? AND level IS NOT NULL", this::read, token).stream()
                .findFirst();
    }

    /** The match that a round is one of. */
    public Optional<Match> matchOf(long token) {
        return sql.list("SELECT * FROM round WHERE token = ?", MatchColumns::read, token).stream()
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The tokens of a player's own finished rounds that had opponents, newest first. */
    public List<Long> contested(PlayerId player) {
        return sql.numbers(
                "SELECT token FROM round WHERE finish_order > 0 AND player_id = ? AND "
                        + RoundRows.having(Trait.PERSONAL)
                        + " AND id IN (SELECT round_id FROM participant WHERE position = 1) ORDER BY finish_order DESC",
                player.value());
    }

    private RoundResult read(ResultSet row) throws SQLException {
        List<Scoreline.Score> scores = sql.list(
                NametagColumns.selectFrom("score") + "WHERE round_id = ? ORDER BY position",
                score -> new Scoreline.Score(NametagColumns.read(score), score.getInt("points")),
                row.getLong("id"));
        boolean personal = Modes.labelled(row.getString("mode")).has(Trait.PERSONAL);
        return new RoundResult(
                Optional.of(row.getString("level"))
                        .filter(level -> !level.isEmpty())
                        .map(Level::valueOf),
                new Scoreline(
                        scores, personal ? Optional.of(new PlayerId(row.getLong("player_id"))) : Optional.empty()));
    }
}
