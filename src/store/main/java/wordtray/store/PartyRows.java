package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.scoring.Match;

/** The parties that have not been ended. Their rounds are kept with all the others. */
public final class PartyRows {

    private final Sql sql;

    PartyRows(Sql sql) {
        this.sql = sql;
    }

    public void save(Party party, Instant now) {
        Room room = party.room();
        Match match = party.match();
        delete(party.token());
        sql.run(
                "INSERT INTO party VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)",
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
                party.set().orElse(0),
                party.seats().issued(),
                room.secret());
        party.seats()
                .all()
                .forEach(seat -> sql.run(
                        "INSERT INTO seat VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        party.token(),
                        seat.number(),
                        NametagColumns.name(seat.who()),
                        seat.input().name(),
                        seat.minLength(),
                        seat.token(),
                        NametagColumns.kind(seat.who()),
                        NametagColumns.number(seat.who()),
                        seat.role().team(),
                        seat.role().child(),
                        seat.wins()));
    }

    /** The most lately saved first. */
    public List<Party> all() {
        return sql.list("SELECT * FROM party ORDER BY saved_at DESC", this::party);
    }

    public Optional<Party> find(long token) {
        return sql.list("SELECT * FROM party WHERE token = ?", this::party, token).stream()
                .findFirst();
    }

    public void delete(long token) {
        sql.run("DELETE FROM party WHERE token = ?", token);
    }

    private Party party(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        return new Party(
                token,
                new Room(
                        row.getString("code"),
                        row.getString("secret"),
                        row.getString("address"),
                        row.getInt("port"),
                        row.getBoolean("locked")),
                new Seats(
                        sql.list(
                                NametagColumns.selectFrom("seat") + "WHERE party_token = ? ORDER BY seat.number",
                                PartyRows::seat,
                                token),
                        row.getInt("seats_issued")),
                MatchColumns.read(row).orElseThrow(),
                Phase.valueOf(row.getString("phase")),
                row.getObject("set_token") == null ? OptionalLong.empty() : OptionalLong.of(row.getLong("set_token")));
    }

    private static Seat seat(ResultSet row) throws SQLException {
        return new Seat(
                row.getInt("number"),
                NametagColumns.read(row),
                Input.valueOf(row.getString("input")),
                row.getInt("min_length"),
                NametagColumns.readRole(row),
                row.getString("token"),
                row.getInt("wins"));
    }
}
