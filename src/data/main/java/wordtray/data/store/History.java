package wordtray.data.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.round.Totals;
import wordtray.data.game.Origin;

/** The finished rounds, newest first. They are read a page at a time, so a long history costs nothing to open. */
public final class History {
    /** Where the first page starts. */
    public static final long NEWEST = Long.MAX_VALUE;

    private static final int PAGE = 200;

    private final Database database;

    History(Database database) {
        this.database = database;
    }

    public int count() {
        return database.ask(sql -> (int) sql.number("SELECT count(*) FROM round WHERE finish_order > 0"));
    }

    /** The rounds before the one with this {@linkplain PastRound#order order}. */
    public List<PastRound> page(long before) {
        return database.ask(sql -> page(sql, before));
    }

    /** Every round. The database is free between pages, so a slow reader holds nobody up. */
    public Stream<PastRound.InFull> all() {
        return Stream.iterate(
                        pageInFull(NEWEST),
                        page -> !page.isEmpty(),
                        page -> pageInFull(page.getLast().round().order()))
                .flatMap(List::stream);
    }

    /** A round to review or replay. The family filter applies if it is on now, or was on then. */
    public Optional<PlayedRound> open(long token, boolean familyFilter) {
        return database.ask(sql -> RoundRows.load(sql, token, familyFilter));
    }

    public void delete(long token) {
        database.change(sql -> sql.run("DELETE FROM round WHERE token = ?", token));
        database.backUp(false);
    }

    /** The backup is made afresh, so that the rounds are gone from there too. */
    public void deleteAll() {
        database.change(sql -> sql.script("PRAGMA secure_delete = ON; DELETE FROM round WHERE finish_order > 0"));
        database.backUp(true);
    }

    private List<PastRound.InFull> pageInFull(long before) {
        return database.ask(sql -> {
            List<PastRound.InFull> rounds = new ArrayList<>();
            for (PastRound round : page(sql, before)) {
                rounds.add(new PastRound.InFull(round, RoundRows.entries(sql, round.token())));
            }
            return rounds;
        });
    }

    private static List<PastRound> page(Sql sql, long before) throws SQLException {
        return sql.list("""
                SELECT * FROM round JOIN kind ON kind.id = kind_id
                WHERE finish_order < ? ORDER BY finish_order DESC LIMIT ?""", History::read, before, PAGE);
    }

    private static PastRound read(ResultSet row) throws SQLException {
        return new PastRound(
                row.getLong("token"),
                row.getLong("finish_order"),
                Instant.ofEpochMilli(row.getLong("saved_at")),
                KindRows.read(row),
                Origin.valueOf(row.getString("origin")),
                row.getString("language"),
                row.getString("words_version"),
                row.getString("board"),
                new Totals(row.getInt("found"), row.getInt("score")),
                new Totals(row.getInt("possible"), row.getInt("possible_score")),
                row.getString("name"));
    }
}
