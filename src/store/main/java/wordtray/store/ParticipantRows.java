package wordtray.store;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.Verdict;

/** The participants of one round and their entries, to and from their tables. */
record ParticipantRows(Sql sql, long roundId) {

    /**
     * While a round is played its entries only grow, so only the new ones are written. All are written again if
     * someone has come or gone, or the round is being corrected.
     */
    void save(List<Participant> participants, boolean corrected) {
        if (corrected || !areStoredSoFar(participants)) {
            sql.run("DELETE FROM entry WHERE round_id = ?", roundId);
        }
        sql.run("DELETE FROM participant WHERE round_id = ?", roundId);
        for (int position = 0; position < participants.size(); position++) {
            Participant participant = participants.get(position);
            sql.run(
                    "INSERT INTO participant VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    roundId,
                    position,
                    NametagColumns.kind(participant.who()),
                    NametagColumns.number(participant.who()),
                    NametagColumns.name(participant.who()),
                    participant.input().name(),
                    participant.minLength(),
                    participant.role().team(),
                    participant.role().child());
            addEntries(position, participant.entries());
        }
    }

    /** Reads the participants. It takes their board to finish them, since old entries have yet to be judged. */
    Function<SolvedBoard, List<Participant>> load() {
        List<Participant> participants = participants();
        List<Long> unjudged =
                sql.numbers("SELECT DISTINCT participant FROM entry WHERE round_id = ? AND verdict IS NULL", roundId);
        List<List<Entry>> entries =
                IntStream.range(0, participants.size()).mapToObj(this::entries).toList();
        return solved -> IntStream.range(0, participants.size())
                .mapToObj(position -> {
                    Participant read = participants.get(position).withEntries(entries.get(position));
                    return unjudged.contains((long) position) ? read.judgedBy(solved) : read;
                })
                .toList();
    }

    /** One participant's entries. Any that has no verdict reads as a word that the list lacks. */
    List<Entry> entries(int participant) {
        return sql.list(
                """
                SELECT word, coalesce(verdict, 'NOT_IN_DICTIONARY'), points, elapsed FROM entry
                WHERE round_id = ? AND participant = ? ORDER BY position""",
                row -> new Entry(
                        new Ruling(row.getString(1), Verdict.valueOf(row.getString(2)), row.getInt(3)),
                        Duration.ofMillis(row.getLong(4))),
                roundId,
                participant);
    }

    private List<Participant> participants() {
        return sql.list(
                NametagColumns.selectFrom("participant") + "WHERE round_id = ? ORDER BY position",
                row -> new Participant(
                        NametagColumns.read(row),
                        Input.valueOf(row.getString("input")),
                        row.getInt("min_length"),
                        NametagColumns.readRole(row),
                        List.of()),
                roundId);
    }

    private boolean areStoredSoFar(List<Participant> participants) {
        List<ParticipantId> stored =
                participants().stream().map(Participant::id).toList();
        return stored.equals(participants.stream().map(Participant::id).toList())
                && IntStream.range(0, stored.size())
                        .allMatch(position -> count(position)
                                <= participants.get(position).entries().size());
    }

    private int count(int participant) {
        return (int)
                sql.number("SELECT count(*) FROM entry WHERE round_id = ? AND participant = ?", roundId, participant);
    }

    private void addEntries(int participant, List<Entry> entries) {
        for (int position = count(participant); position < entries.size(); position++) {
            Entry entry = entries.get(position);
            Ruling ruling = entry.ruling();
            sql.run(
                    "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?)",
                    roundId,
                    participant,
                    position,
                    ruling.word(),
                    ruling.verdict().name(),
                    ruling.points(),
                    entry.at().toMillis());
        }
    }
}
