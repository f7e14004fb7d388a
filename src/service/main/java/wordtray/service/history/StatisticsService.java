package wordtray.service.history;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.Career;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.ProgressPoint;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;

/** How the player is getting on. Practice, overtime and rounds at the table are no measure of that. */
public final class StatisticsService {
    /** Habits are drawn from this many of the latest rounds. */
    public static final int RECENT = 100;

    private static final int MOST_POINTS = 120;

    private final Storage storage;

    private final Clock clock;

    public StatisticsService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Slow. */
    public Career career() {
        return storage.call(transaction -> transaction.statistics().career());
    }

    /** Slow. The kinds of game that have been finished, the most lately played first. */
    public List<GameKind> kinds() {
        return storage.call(transaction -> transaction.statistics().kinds());
    }

    public boolean hasTiers(GameKind kind) {
        return StoredRounds.hasTiers(kind);
    }

    /** Slow. */
    public List<ProgressPoint> progress(GameKind kind) {
        return storage.call(transaction -> transaction.statistics().progress(kind, MOST_POINTS));
    }

    /** Slow. The boards are solved once the database is free again. */
    public Habits habits(GameKind kind) {
        List<PlayedRound> latest = storage.rounds(
                true,
                transaction -> StoredRounds.unsealed(
                        transaction, transaction.statistics().latest(kind, RECENT), LocalDate.now(clock)));
        return Habits.of(latest.stream().map(PlayedRound::played).toList());
    }
}
