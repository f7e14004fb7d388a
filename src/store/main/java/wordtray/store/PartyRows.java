package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wordtray.core.contest.Input;
import wordtray.core.contest.Match;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;

/** The parties that have not been ended. Their rounds are kept with all the others. */
public final class PartyRows {
    public record StoredParty(
            long token, Room room, List<StoredSeat> seats, Match match, Phase phase, OptionalLong set) {}

    public record StoredSeat(int number, String name, Input input, int minLength, String token) {}

    private final Sql sql;

    PartyRows(Sql sql) {
        this.sql = sql;
    }

    public void save(StoredParty party, Instant now) {
        Room room = party.room();
        Match match = party.match();
        delete(party.token());
        sql.run(
                "INSERT INTO party VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                party.token(),
                now.toEpochMilli(),
                party.phase().name(),
                room.code(),
                room.address(),
                room.port(),
                room.locked(),
                match.token(),
                match.scoring().name(),
                match.round(),
                match.rounds(),
                party.set().orElse(0));
        party.seats()
                .forEach(seat -> sql.run(
                        "INSERT INTO seat VALUES (?, ?, ?, ?, ?, ?)",
                        party.token(),
                        seat.number(),
                        seat.name(),
                        seat.input().name(),
                        seat.minLength(),
                        seat.token()));
    }

    /** The most lately saved first. */
    public List<StoredParty> all() {
        return sql.list("SELECT * FROM party ORDER BY saved_at DESC", this::party);
    }

    public Optional<StoredParty> find(long token) {
        return sql.list("SELECT * FROM party WHERE token = ?", this::party, token).stream()
                .findFirst();
    }

    public void delete(long token) {
        sql.run("DELETE FROM party WHERE token = ?", token);
    }

    private StoredParty party(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        return new StoredParty(
                token,
                new Room(row.getString("code"), row.getString("address"), row.getInt("port"), row.getBoolean("locked")),
                sql.list("SELECT * FROM seat WHERE party_token = ? ORDER BY number", PartyRows::seat, token),
                MatchColumns.read(row).orElseThrow(),
                Phase.valueOf(row.getString("phase")),
                row.getObject("set_token") == null ? OptionalLong.empty() : OptionalLong.of(row.getLong("set_token")));
    }

    private static StoredSeat seat(ResultSet row) throws SQLException {
        return new StoredSeat(
                row.getInt("number"),
                row.getString("name"),
                Input.valueOf(row.getString("input")),
                row.getInt("min_length"),
                row.getString("token"));
    }
}
