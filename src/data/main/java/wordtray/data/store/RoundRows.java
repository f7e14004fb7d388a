package wordtray.data.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.coach.Hints;
import wordtray.core.round.Entry;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Ruling;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.rules.Verdict;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.data.files.BoardReader;
import wordtray.data.files.BoardWriter;
import wordtray.data.game.BoardWords;
import wordtray.data.game.Game;
import wordtray.data.game.GameKind;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.language.WordFile;
import wordtray.data.text.Foldings;

/** Whole rounds, to and from their tables. */
final class RoundRows {
    private RoundRows() {}

    /** Writes whatever of the round is not yet there, so one save makes up for any that failed before it. */
    static void save(Sql sql, PlayedRound round, Instant now) throws SQLException {
        Game game = round.game();
        Scorecard card = round.scorecard();
        Totals possible = Totals.of(card.possible());
        long id = sql.number(
                """
                INSERT INTO round (token, kind_id, origin, language, words_version, board, family_filter, saved_at,
                                   elapsed, score, possible_score, found, possible, everyday_found, everyday_possible,
                                   hints, targets, day,
                    folding, added, hidden, added_score)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (token) DO UPDATE
                SET (elapsed, score, possible_score, found, possible, everyday_found, everyday_possible, hints)
                    = (?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16), added_score = ?22,
                    saved_at = iif(finish_order IS NULL, ?8, saved_at)
                RETURNING id""",
                round.token(),
                KindRows.save(sql, game.kind()),
                game.origin().name(),
                game.language(),
                game.wordsVersion(),
                BoardWriter.line(game.puzzle().board()),
                game.puzzle().familyFilter(),
                now.toEpochMilli(),
                round.elapsed().toMillis(),
                card.score(),
                possible.points(),
                card.found().size(),
                possible.words(),
                card.everydayFound(),
                card.everydayPossible(),
                String.join(" ", round.hints().asked()),
                String.join(" ", game.targets()),
                game.day().map(LocalDate::toString).orElse(""),
                Foldings.format(game.puzzle().dictionary().folding()),
                String.join(" ", game.added()),
                String.join(" ", game.puzzle().hidden()),
                round.addedScore());
        String words = WordFile.format(BoardWords.of(game.puzzle()));
        sql.run("INSERT INTO solution VALUES (?, ?) ON CONFLICT DO NOTHING", id, words);
        OpponentRows.save(sql, id, game.opponents());
        saveEntries(sql, id, round);
    }

    private static void saveEntries(Sql sql, long id, PlayedRound round) throws SQLException {
        if (round.game().origin() == Origin.TABLE) {
            // These were typed in afterwards, and may since have been corrected.
            sql.run("DELETE FROM entry WHERE round_id = ?", id);
        }
        int saved = (int) sql.number("SELECT count(*) FROM entry WHERE round_id = ?", id);
        for (int position = saved; position < round.entries().size(); position++) {
            Entry entry = round.entries().get(position);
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

    /** The family filter, if it is on, hides flagged words even from a round that was played without it. */
    static Optional<PlayedRound> load(Sql sql, long token, boolean familyFilter) throws SQLException {
        return sql
                .list(
                        """
                SELECT round.*, kind.*, solution.words AS solution, round_id FROM round
                JOIN kind ON kind.id = kind_id JOIN solution ON round_id = round.id WHERE token = ?""",
                        row -> new PlayedRound(
                                token,
                                game(row, familyFilter).withOpponents(OpponentRows.load(sql, row.getLong("round_id"))),
                                Duration.ofMillis(row.getLong("elapsed")),
                                entries(sql, token),
                                new Hints(words(row.getString("hints")))),
                        token)
                .stream()
                .findFirst();
    }

    static List<Entry> entries(Sql sql, long token) throws SQLException {
        return sql.list(
                """
                SELECT word, verdict, points, entry.elapsed FROM round JOIN entry ON round_id = id
                WHERE token = ? ORDER BY position""",
                row -> new Entry(
                        new Ruling(row.getString(1), Verdict.valueOf(row.getString(2)), row.getInt(3)),
                        Duration.ofMillis(row.getLong(4))),
                token);
    }

    private static Game game(ResultSet row, boolean familyFilter) throws SQLException {
        GameKind kind = KindRows.read(row);
        String language = row.getString("language");
        String rule = row.getString("folding");
        Folding folding = rule == null ? new Language(language).folding() : Foldings.parse(rule);
        Puzzle puzzle = new Puzzle(
                new BoardReader(folding).read(row.getString("board")),
                kind.rules(),
                Dictionary.ofSpellings(folding, WordFile.parse(row.getString("solution"))),
                familyFilter || row.getBoolean("family_filter"),
                Set.copyOf(words(row.getString("hidden"))));
        return new Game(
                kind,
                Origin.valueOf(row.getString("origin")),
                language,
                row.getString("words_version"),
                puzzle,
                List.of(),
                words(row.getString("targets")),
                Optional.of(row.getString("day")).filter(day -> !day.isEmpty()).map(LocalDate::parse),
                List.of(),
                Set.copyOf(words(row.getString("added"))));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }
}
