package wordtray.data.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.contest.Opponent;

/** A round's other players, to and from their table. */
final class OpponentRows {
    private OpponentRows() {}

    static void save(Sql sql, long roundId, List<Opponent> opponents) throws SQLException {
        sql.run("DELETE FROM opponent WHERE round_id = ?", roundId);
        for (int position = 0; position < opponents.size(); position++) {
            Opponent opponent = opponents.get(position);
            String finds = opponent.finds().stream()
                    .map(find -> find.at().toMillis() + "\t" + find.word())
                    .collect(Collectors.joining("\n"));
            sql.run("INSERT INTO opponent VALUES (?, ?, ?, ?)", roundId, position, opponent.name(), finds);
        }
    }

    static List<Opponent> load(Sql sql, long roundId) throws SQLException {
        return sql.list(
                "SELECT name, finds FROM opponent WHERE round_id = ? ORDER BY position",
                row -> new Opponent(
                        row.getString(1),
                        row.getString(2).lines().map(OpponentRows::find).toList()),
                roundId);
    }

    private static Opponent.Find find(String line) {
        String[] fields = line.split("\t", 2);
        return new Opponent.Find(fields[1], Duration.ofMillis(Long.parseLong(fields[0])));
    }
}
