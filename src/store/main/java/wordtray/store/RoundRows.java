package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.mode.Origin;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Verdict;
import wordtray.store.StoredRound.StoredGame;

/** Whole rounds, to and from their tables. */
public final class RoundRows {
    private final Sql sql;

    RoundRows(Sql sql) {
        this.sql = sql;
    }

    /** Writes whatever of the round is not yet there, so one save makes up for any that failed before it. */
    public void save(StoredRound round, StoredRound.Summary summary, Instant now) {
        StoredGame game = round.game();
        long id = sql.number(
                """
                INSERT INTO round (token, kind_id, origin, language, words_version, board, family_filter, saved_at,
                    elapsed, score, possible_score, found, possible, everyday_found, everyday_possible, hints,
                    targets, day, folding, added, hidden, added_score)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (token) DO UPDATE
                SET (elapsed, score, possible_score, found, possible, everyday_found, everyday_possible, hints) =
                    (?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16),
                    family_filter = ?7, added = ?20,
                    added_score = ?22, saved_at = iif(finish_order IS NULL, ?8, saved_at)
                RETURNING id""",
                round.token(),
                KindRows.save(sql, game.kind()),
                round.origin().name(),
                game.language(),
                game.wordsVersion(),
                game.board(),
                game.familyFilter(),
                now.toEpochMilli(),
                round.elapsed().toMillis(),
                summary.found().points(),
                summary.possible().points(),
                summary.found().words(),
                summary.possible().words(),
                summary.everydayFound(),
                summary.everydayPossible(),
                String.join(" ", round.hints()),
                TargetColumns.words(game.targets().all()),
                round.day().map(LocalDate::toString).orElse(""),
                game.folding().orElseThrow(),
                String.join(" ", game.added()),
                String.join(" ", game.hidden()),
                summary.addedScore());
        // A party's host may have allowed another word.
        sql.run(
                "INSERT INTO solution VALUES (?1, ?2) ON CONFLICT DO UPDATE SET words = ?2 WHERE words <> ?2",
                id,
                game.solution());
        round.match().ifPresent(match -> MatchColumns.save(sql, id, match));
        TargetColumns.saveOfRound(sql, id, game.targets());
        OpponentRows.save(sql, id, game.opponents());
        if (isFinished(round.token())) {
            // Entries are only added while a round is played. After that, they can only have been corrected.
            sql.run("DELETE FROM entry WHERE round_id = ?", id);
        }
        addEntries(id, round.entries());
    }

    /** Moves a saved round to the history, unless it is there already. */
    public void finish(long token, boolean ranks) {
        sql.run("""
                UPDATE round SET ranks = ?, finish_order = (SELECT coalesce(max(finish_order), 0) + 1 FROM round)
                WHERE token = ? AND finish_order IS NULL""", ranks, token);
    }

    public boolean isFinished(long token) {
        return sql.number("SELECT count(finish_order) FROM round WHERE token = ?", token) > 0;
    }

    /** The tokens of a match's rounds, in their order. */
    public List<Long> ofMatch(long match) {
        return sql.numbers("SELECT token FROM round WHERE match_token = ? ORDER BY match_round", match);
    }

    /** The tokens of the rounds that are not finished, the most lately saved first. */
    public List<Long> unfinished() {
        return sql.numbers("SELECT token FROM round WHERE finish_order IS NULL ORDER BY saved_at DESC, id DESC");
    }

    public void delete(long token) {
        sql.run("DELETE FROM round WHERE token = ?", token);
    }

    public Optional<StoredRound> find(long token) {
        return sql.list("""
                SELECT round.*, kind.*, solution.words AS solution, round_id
                FROM round JOIN kind ON kind.id = kind_id JOIN solution ON round_id = round.id
                WHERE token = ?""", this::round, token).stream().findFirst();
    }

    /** Those of some rounds that are there, in the same order. */
    public List<StoredRound> findAll(List<Long> tokens) {
        return tokens.stream().flatMap(token -> find(token).stream()).toList();
    }

    List<Entry> entries(long token) {
        return sql.list(
                """
                SELECT word, verdict, points, entry.elapsed FROM round JOIN entry ON round_id = id
                WHERE token = ? ORDER BY position""",
                row -> new Entry(
                        new Ruling(row.getString(1), Verdict.valueOf(row.getString(2)), row.getInt(3)),
                        Duration.ofMillis(row.getLong(4))),
                token);
    }

    private void addEntries(long id, List<Entry> entries) {
        int saved = (int) sql.number("SELECT count(*) FROM entry WHERE round_id = ?", id);
        for (int position = saved; position < entries.size(); position++) {
            Entry entry = entries.get(position);
            Ruling ruling = entry.ruling();
            sql.run(
                    "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?)",
                    id,
                    position,
                    ruling.word(),
                    ruling.verdict().name(),
                    ruling.points(),
                    entry.at().toMillis());
        }
    }

    private StoredRound round(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        return new StoredRound(
                token,
                Origin.valueOf(row.getString("origin")),
                Optional.of(row.getString("day")).filter(day -> !day.isEmpty()).map(LocalDate::parse),
                MatchColumns.read(row),
                game(row),
                Duration.ofMillis(row.getLong("elapsed")),
                entries(token),
                Sql.words(row.getString("hints")));
    }

    private StoredGame game(ResultSet row) throws SQLException {
        return new StoredGame(
                KindRows.read(row),
                row.getString("language"),
                row.getString("words_version"),
                row.getString("board"),
                row.getString("solution"),
                Optional.ofNullable(row.getString("folding")),
                row.getBoolean("family_filter"),
                TargetColumns.readOfRound(row),
                Set.copyOf(Sql.words(row.getString("added"))),
                Set.copyOf(Sql.words(row.getString("hidden"))),
                OpponentRows.load(sql, row.getLong("round_id")));
    }
}
