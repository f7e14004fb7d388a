package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Scoreline;
import wordtray.core.game.RoundCode;

/** The challenges that came for boards that had already been played. */
public final class ReplyRows {
    /** A friend's words, and both players' points once the shared ones are cancelled. */
    public record Reply(RoundCode.Challenge challenge, int ownPoints, int points) {
        public Scoreline scoreline() {
            return new Scoreline(List.of(
                    new Scoreline.Score(new Contestant.You(), ownPoints),
                    new Scoreline.Score(new Contestant.Person(challenge.name()), points)));
        }
    }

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
        return sql
                .list(
                        "SELECT reply.* FROM reply JOIN round ON round.id = round_id"
                                + " WHERE token = ? ORDER BY reply.id DESC",
                        ReplyRows::read,
                        token)
                .stream()
                .findFirst();
    }

    /** Newest first. */
    public List<Reply> all() {
        return sql.list("SELECT * FROM reply ORDER BY id DESC", ReplyRows::read);
    }

    private static Reply read(ResultSet row) throws SQLException {
        return new Reply(
                new RoundCode.Challenge(row.getString("name"), Sql.words(row.getString("words"))),
                row.getInt("own_points"),
                row.getInt("points"));
    }
}
