package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import wordtray.core.game.BoardWords;
import wordtray.core.game.FamilyFilter;
import wordtray.core.game.Game;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Mode;
import wordtray.core.mode.ModeType;
import wordtray.core.mode.Modes;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.core.players.Participant;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.Hints;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.round.Totals;
import wordtray.core.scoring.Match;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordFile;

/** Whole rounds, to and from their tables. */
public final class RoundRows {
    /** Holds for a round that only its dealer needs: no other player sat at it, and no party is still counting it. */
    static final String UNSHARED = """
            coalesce(match_token, 0) NOT IN (SELECT match_token FROM main.party)
            AND NOT EXISTS (SELECT 1 FROM main.participant
                WHERE round_id = id AND who_kind = 'PLAYER' AND who_number <> player_id)
            """;

    private static final String SAVE = """
            INSERT INTO round (token, kind_id, mode, language, words_version, board, family_filter, saved_at,
                elapsed, score, possible_score, found, possible, everyday_found, everyday_possible, hints,
                targets, day, folding, added, hidden, added_score, player_id, seeded, detail, turns)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (token) DO UPDATE
            SET (elapsed, score, possible_score, found, possible, everyday_found, everyday_possible, hints) =
                    (?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16),
                family_filter = ?7, added = ?20, turns = ?26,
                added_score = ?22, saved_at = iif(finish_order IS NULL, ?8, saved_at)
            RETURNING id""";

    private final Sql sql;

    RoundRows(Sql sql) {
        this.sql = sql;
    }

    /** A condition that holds for the rounds whose mode has a trait. */
    static String having(Trait trait) {
        return Modes.with(trait).stream()
                .map(type -> "'" + type.label() + "'")
                .collect(Collectors.joining(", ", "mode IN (", ")"));
    }

    /** Writes whatever of the round is not yet there, so one save makes up for any that failed before it. */
    public void save(Round round, Instant now) {
        long id = saveRow(round, now);
        // A party's host may have allowed another word.
        sql.run(
                "INSERT INTO solution VALUES (?1, ?2) ON CONFLICT DO UPDATE SET words = ?2 WHERE words <> ?2",
                id,
                WordFile.format(BoardWords.of(round.game().solved())));
        round.mode().partOf().ifPresent(match -> MatchColumns.save(sql, id, match));
        TargetColumns.saveOfRound(sql, id, round.game().targets());
        new ParticipantRows(sql, id).save(round.participants(), isFinished(round.token()));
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

    /** The tokens of a player's own rounds that are not finished, the most lately saved first. */
    public List<Long> unfinished(PlayerId player) {
        return sql.numbers(
                "SELECT token FROM round WHERE finish_order IS NULL AND +player_id = ? AND " + having(Trait.PERSONAL)
                        + " ORDER BY saved_at DESC, id DESC",
                player.value());
    }

    /** Those of some rounds whose missed words may be shown. Today's daily board's may not, until it is revealed. */
    public List<Long> unsealed(List<Long> tokens, LocalDate today) {
        List<Long> sealed = sql.numbers("""
                SELECT round.token FROM round LEFT JOIN daily USING (player_id, language, day)
                WHERE round.token IN (SELECT value FROM json_each(?)) AND day = ? AND revealed IS NOT 1
                """, tokens.toString(), today.toString());
        return tokens.stream().filter(token -> !sealed.contains(token)).toList();
    }

    public void delete(long token) {
        sql.run("DELETE FROM round WHERE token = ?", token);
    }

    public Optional<UnsolvedRound> find(long token) {
        return sql.list("""
                SELECT round.*, kind.*, solution.words AS solution, round_id
                FROM round JOIN kind ON kind.id = kind_id JOIN solution ON round_id = round.id
                WHERE token = ?""", this::read, token).stream().findFirst();
    }

    /** Those of some rounds that are there, in the same order. */
    public List<UnsolvedRound> findAll(List<Long> tokens) {
        return tokens.stream().flatMap(token -> find(token).stream()).toList();
    }

    /** The totals are for the history, the high scores and the charts, so that those need not solve the board. */
    private long saveRow(Round round, Instant now) {
        Game game = round.game();
        Scorecard card = round.scorecard();
        Totals found = Totals.of(card.found());
        Totals possible = Totals.of(card.possible());
        return sql.number(
                SAVE,
                round.token(),
                KindRows.save(sql, game.kind()),
                round.mode().type().label(),
                game.language(),
                game.words().version(),
                BoardWriter.line(game.solved().board()),
                game.solved().familyFilter(),
                now.toEpochMilli(),
                round.elapsed().toMillis(),
                found.points(),
                possible.points(),
                found.words(),
                possible.words(),
                card.everydayFound(),
                card.everydayPossible(),
                String.join(" ", round.hints().asked()),
                TargetColumns.words(game.targets().all()),
                round.mode().dailyDate().map(LocalDate::toString).orElse(""),
                Foldings.format(game.solved().dictionary().folding()),
                String.join(" ", game.added()),
                String.join(" ", game.solved().hidden()),
                Ranking.of(round).addedPoints(),
                round.player().value(),
                game.seeded(),
                round.mode().detail(),
                round.turns());
    }

    private UnsolvedRound read(ResultSet row) throws SQLException {
        long token = row.getLong("token");
        PlayerId player = new PlayerId(row.getLong("player_id"));
        ModeType type = Modes.labelled(row.getString("mode"));
        Optional<LocalDate> day = Optional.of(row.getString("day"))
                .filter(text -> !text.isEmpty())
                .map(LocalDate::parse);
        Optional<Match> match = MatchColumns.read(row);
        Duration elapsed = Duration.ofMillis(row.getLong("elapsed"));
        Hints hints = new Hints(Sql.words(row.getString("hints")));
        String detail = row.getString("detail");
        int turns = row.getInt("turns");
        Function<Function<Language, FamilyFilter>, Game> unsolved = GameColumns.read(row);
        Function<SolvedBoard, List<Participant>> unjudged = new ParticipantRows(sql, row.getLong("round_id")).load();
        return filters -> {
            try {
                Game game = unsolved.apply(filters);
                List<Participant> participants = unjudged.apply(game.solved());
                if (type.has(Trait.PERSONAL) && participants.isEmpty()) {
                    throw new IllegalStateException("Round " + token + " has no owner");
                }
                Mode mode = type.restorer().apply(new ModeType.Saved(game, participants, day, match, detail));
                return new Round(token, player, mode, game, elapsed, participants, hints, turns);
            } catch (RuntimeException failure) {
                throw new UnreadableValueException(failure);
            }
        };
    }
}
