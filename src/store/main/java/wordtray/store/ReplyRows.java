package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import wordtray.core.game.ShareCode;
import wordtray.core.players.FriendId;
import wordtray.core.players.Nametag;
import wordtray.core.players.PlayerId;
import wordtray.core.scoring.Scoreline;

/** The challenges that came for boards that had already been played. */
public final class ReplyRows {
    /** A friend's words, and both players' points once the shared ones are cancelled. */
    public record Reply(PlayerId player, ShareCode.Challenge challenge, int ownPoints, int points) {
        public Scoreline scoreline() {
            return new Scoreline(
                    List.of(
                            new Scoreline.Score(Nametag.of(player), ownPoints),
                            new Scoreline.Score(Nametag.of(new FriendId(challenge.name())), points)),
                    Optional.of(player));
        }
    }

    private static final String SELECT = "SELECT reply.*, player_id FROM reply JOIN round ON round.id = round_id";

    private final Sql sql;

    ReplyRows(Sql sql) {
        this.sql = sql;
    }

    /** A friend's first reply to a round stands. */
    public void add(long token, Reply reply) {
        sql.run(
                """
                INSERT OR IGNORE INTO reply (round_id, name, words, own_points, points)
                SELECT id, ?, ?, ?, ? FROM round WHERE token = ?""",
                reply.challenge().name(),
                String.join(" ", reply.challenge().words()),
                reply.ownPoints(),
                reply.points(),
                token);
    }

    public Optional<Reply> latestTo(long token) {
        return sql.list(SELECT + " WHERE token = ? ORDER BY reply.id DESC", ReplyRows::read, token).stream()
                .findFirst();
    }

    /** The replies to a player's rounds, newest first. */
    public List<Reply> to(PlayerId player) {
        return sql.list(SELECT + " WHERE player_id = ? ORDER BY reply.id DESC", ReplyRows::read, player.value());
    }

    private static Reply read(ResultSet row) throws SQLException {
        return new Reply(
                new PlayerId(row.getLong("player_id")),
                new ShareCode.Challenge(row.getString("name"), Sql.words(row.getString("words"))),
                row.getInt("own_points"),
                row.getInt("points"));
    }
}
