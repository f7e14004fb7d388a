package wordtray.data.store;

import java.io.IOException;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rounds in progress. Saving one claims it for this copy of the game, until it is finished or the copy ends. */
public final class Journal {
    private final Database database;
    private final InstantSource clock;

    Journal(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    public void save(PlayedRound round) {
        database.change(sql -> {
            RoundRows.save(sql, round, clock.instant());
            database.locks().claim(round.token());
        });
    }

    /** Lets go of a saved round, so that it is offered to be continued. */
    public void leave(long token) {
        database.change(_ -> database.locks().release(token));
    }

    /** Moves the round to the history. A high score gets the last name that was given, until it is given its own. */
    public ScoreTable finish(PlayedRound round) {
        boolean ranks = round.whyUnranked().isEmpty() && round.scorecard().score() > round.addedScore();
        return database.ask(sql -> {
            RoundRows.save(sql, round, clock.instant());
            if (!isFinished(sql, round)) {
                PracticeList.reschedule(sql, round, clock.instant());
            }
            if (round.game().day().isPresent()) {
                DailyLog.record(sql, round, round.game().day().get());
            }
            sql.run("""
                    UPDATE round SET ranks = ?, finish_order = (SELECT coalesce(max(finish_order), 0) + 1 FROM round)
                    WHERE token = ? AND finish_order IS NULL""", ranks, round.token());
            if (HighScores.tableOf(sql, round).placeOf(round).isPresent()) {
                HighScores.name(sql, round, Settings.read(sql).get(Setting.LAST_NAME));
            }
            database.locks().release(round.token());
            return HighScores.tableOf(sql, round);
        });
    }

    /**
     * Backs up after a round has been finished or named. A backup reads everything, so it may be the first to meet
     * damage and bring back an older copy; the round is then saved again.
     */
    public void backUp(PlayedRound finished) {
        database.backUp(false);
        if (!database.ask(sql -> isFinished(sql, finished))) {
            finish(finished);
        }
    }

    /** The latest round that was left unfinished, and that no running copy is playing. */
    public Optional<PlayedRound> unfinished() {
        return database.ask(sql -> {
            List<Long> tokens = abandoned(sql, database);
            return tokens.isEmpty() ? Optional.empty() : RoundRows.load(sql, tokens.getFirst(), false);
        });
    }

    /** Takes up a round as it now stands, unless another copy has taken, finished or discarded it. */
    public Optional<PlayedRound> resume(long token) {
        return database.ask(sql ->
                abandoned(sql, database).contains(token) && database.locks().claim(token)
                        ? RoundRows.load(sql, token, false)
                        : Optional.empty());
    }

    public void discard(long token) {
        database.change(sql -> {
            if (abandoned(sql, database).contains(token)) {
                sql.run("DELETE FROM round WHERE token = ?", token);
            }
        });
    }

    private static boolean isFinished(Sql sql, PlayedRound round) throws SQLException {
        return sql.number("SELECT count(finish_order) FROM round WHERE token = ?", round.token()) > 0;
    }

    private static List<Long> abandoned(Sql sql, Database database) throws SQLException, IOException {
        List<Long> free = new ArrayList<>();
        for (long token : sql.list(
                "SELECT token FROM round WHERE finish_order IS NULL ORDER BY saved_at DESC, id DESC",
                row -> row.getLong(1))) {
            if (database.locks().claim(token)) {
                database.locks().release(token);
                free.add(token);
            }
        }
        return free;
    }
}
