package wordtray.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import wordtray.core.players.FriendId;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.players.PlayerId;
import wordtray.core.players.RivalId;
import wordtray.core.players.Role;
import wordtray.core.players.Side;
import wordtray.core.players.TeamId;
import wordtray.core.rivals.Strength;

/** Who someone is, as the tables of participants, scores and seats all hold it. */
final class NametagColumns {
    private static final String PLAYER = "PLAYER";
    private static final String GUEST = "GUEST";
    private static final String FRIEND = "FRIEND";

    private static final String SQUAD = "SQUAD";

    private NametagColumns() {}

    /** The start of a query of one of those tables, which {@link #read} can read. */
    static String selectFrom(String table) {
        return """
                SELECT %1$s.*, player.name AS player_name, avatar
                FROM %1$s LEFT JOIN player ON who_kind = 'PLAYER' AND player.id = who_number
                """.formatted(table);
    }

    static String kind(Nametag who) {
        return switch (who.id()) {
            case PlayerId _ -> PLAYER;
            case GuestId _ -> GUEST;
            case FriendId _ -> FRIEND;
            case TeamId _ -> SQUAD;
            case RivalId rival -> rival.strength().name();
            case Side side -> side.name();
        };
    }

    static long number(Nametag who) {
        return switch (who.id()) {
            case PlayerId(long id) -> id;
            case GuestId(int seat) -> seat;
            case TeamId(int team) -> team;
            case RivalId rival -> rival.number();
            case FriendId _, Side _ -> 0;
        };
    }

    static String name(Nametag who) {
        return who.id() instanceof FriendId(String signature) ? signature : who.name();
    }

    /** A player who was stored with a name has the one that they have now, unless they have been deleted. */
    static Nametag read(ResultSet row) throws SQLException {
        String kind = row.getString("who_kind");
        String name = row.getString("name");
        return switch (kind) {
            case PLAYER ->
                new Nametag(
                        new PlayerId(row.getLong("who_number")),
                        name.isEmpty() ? name : requireNonNullElse(row.getString("player_name"), name),
                        Optional.ofNullable(row.getString("avatar")).map(PlayerRows::avatar));
            case GUEST -> Nametag.of(new GuestId(row.getInt("who_number")), name);
            case SQUAD -> Nametag.of(new TeamId(row.getInt("who_number")));
            case FRIEND -> Nametag.of(new FriendId(name));
            case "TEAM", "BOARD" -> Nametag.of(Side.valueOf(kind));
            default -> Nametag.of(new RivalId(Strength.valueOf(kind), row.getInt("who_number")));
        };
    }

    static Role readRole(ResultSet row) throws SQLException {
        return new Role(row.getInt("team"), row.getBoolean("as_child"));
    }
}
