package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.craft.Target;
import wordtray.core.game.Targets;

/** Targets, as the tables of rounds and of sets both hold them. */
final class TargetColumns {
    private TargetColumns() {}

    static String words(List<Target> targets) {
        return targets.stream().map(Target::word).collect(Collectors.joining(" "));
    }

    static String clues(List<Target> targets) {
        return targets.stream().map(Target::clue).collect(Collectors.joining("\n"));
    }

    static String texts(List<Target> targets) {
        return targets.stream().map(Target::text).collect(Collectors.joining("\n"));
    }

    static List<Target> read(ResultSet row) throws SQLException {
        List<String> words = Sql.words(row.getString("targets"));
        List<String> clues = row.getString("clues").lines().toList();
        List<String> texts = row.getString("texts").lines().toList();
        return IntStream.range(0, words.size())
                .mapToObj(index -> new Target(
                        words.get(index),
                        index < clues.size() ? clues.get(index) : "",
                        index < texts.size() ? texts.get(index) : ""))
                .toList();
    }

    static void saveOfRound(Sql sql, long roundId, Targets targets) {
        if (!targets.isEmpty()) {
            sql.run(
                    "UPDATE round SET (clues, texts) = (?, ?) WHERE id = ?",
                    clues(targets.all()),
                    texts(targets.all()),
                    roundId);
        }
        targets.place()
                .ifPresent(place -> sql.run(
                        "UPDATE round SET (set_token, set_name, set_board, set_boards) = (?, ?, ?, ?) WHERE id = ?",
                        place.set(),
                        place.name(),
                        place.board(),
                        place.boards(),
                        roundId));
    }

    static Targets readOfRound(ResultSet row) throws SQLException {
        return new Targets(
                read(row),
                row.getObject("set_token") == null
                        ? Optional.empty()
                        : Optional.of(new Targets.Place(
                                row.getLong("set_token"),
                                row.getString("set_name"),
                                row.getInt("set_board"),
                                row.getInt("set_boards"))));
    }
}
