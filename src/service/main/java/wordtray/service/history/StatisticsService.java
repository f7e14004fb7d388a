package wordtray.service.history;

import java.util.List;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.ProgressPoint;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.store.StoredRound;

/** How the player is getting on. Practice and rounds at the table are left out, since they are no measure. */
public final class StatisticsService {
    /** Habits are drawn from this many of the latest rounds. */
    public static final int RECENT = 100;

    private static final int MOST_POINTS = 120;

    private final Storage storage;

    public StatisticsService(Storage storage) {
        this.storage = storage;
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
        List<StoredRound> latest = storage.call(transaction ->
                transaction.rounds().findAll(transaction.statistics().latest(kind, RECENT)));
        return Habits.of(latest.stream()
                .map(stored -> StoredRounds.open(stored, true).played())
                .toList());
    }
}
