package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;

/** A match, as the tables of rounds and of parties both hold it. */
final class MatchColumns {
    private MatchColumns() {}

    static void save(Sql sql, long roundId, Match match) {
        sql.run(
                "UPDATE round SET (match_token, scoring, match_round, match_rounds) = (?, ?, ?, ?) WHERE id = ?",
                match.token(),
                match.scoring().name(),
                match.round(),
                match.rounds(),
                roundId);
    }

    static Optional<Match> read(ResultSet row) throws SQLException {
        return row.getObject("match_token") == null
                ? Optional.empty()
                : Optional.of(new Match(
                        row.getLong("match_token"),
                        Scoring.valueOf(row.getString("scoring")),
                        row.getInt("match_round"),
                        row.getInt("match_rounds")));
    }
}
