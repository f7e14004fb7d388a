package wordtray.store;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;

/** A round's other players, to and from their table. */
final class OpponentRows {
    private OpponentRows() {}

    static void save(Sql sql, long roundId, List<StoredRound.StoredOpponent> opponents) {
        sql.run("DELETE FROM opponent WHERE round_id = ?", roundId);
        for (int position = 0; position < opponents.size(); position++) {
            StoredRound.StoredOpponent opponent = opponents.get(position);
            String finds = opponent.finds().stream()
                    .map(find -> find.at().toMillis() + "\t" + find.word())
                    .collect(Collectors.joining("\n"));
            sql.run(
                    "INSERT INTO opponent VALUES (?, ?, ?, ?, ?, ?)",
                    roundId,
                    position,
                    opponent.name(),
                    finds,
                    opponent.input().name(),
                    opponent.minLength());
        }
    }

    static List<StoredRound.StoredOpponent> load(Sql sql, long roundId) {
        return sql.list(
                "SELECT name, finds, input, min_length FROM opponent WHERE round_id = ? ORDER BY position",
                row -> new StoredRound.StoredOpponent(
                        row.getString(1),
                        Input.valueOf(row.getString(3)),
                        row.getInt(4),
                        row.getString(2).lines().map(OpponentRows::find).toList()),
                roundId);
    }

    private static Opponent.Find find(String line) {
        String[] fields = line.split("\t", 2);
        return new Opponent.Find(fields[1], Duration.ofMillis(Long.parseLong(fields[0])));
    }
}
