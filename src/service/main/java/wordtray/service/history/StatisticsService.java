package wordtray.service.history;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.Career;
import wordtray.core.history.ProgressPoint;
import wordtray.core.mode.Round;
import wordtray.core.threads.Blocking;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;
import wordtray.store.StatisticsRows;
import wordtray.store.Transaction;

/** How the current player is getting on. */
public final class StatisticsService {
    /** Habits are drawn from this many of the latest rounds. */
    public static final int RECENT = 100;

    private static final int MOST_POINTS = 120;

    private final Storage storage;

    private final Household household;
    private final Clock clock;

    public StatisticsService(Storage storage, Household household, Clock clock) {
        this.household = household;
        this.storage = storage;
        this.clock = clock;
    }

    @Blocking
    public Career career() {
        return storage.call(transaction -> own(transaction).career());
    }

    /** The kinds of game that have been finished, the most lately played first. */
    @Blocking
    public List<GameKind> kinds() {
        return storage.call(transaction -> own(transaction).kinds());
    }

    @Blocking
    public List<ProgressPoint> progress(GameKind kind) {
        return storage.call(transaction -> own(transaction).progress(kind, MOST_POINTS));
    }

    /** The boards are solved once the database is free again. */
    @Blocking
    public Habits habits(GameKind kind) {
        List<Round> latest = storage.rounds(
                true,
                transaction -> transaction
                        .rounds()
                        .findAll(transaction
                                .rounds()
                                .unsealed(own(transaction).latest(kind, RECENT), LocalDate.now(clock))));
        return Habits.of(latest.stream().map(Round::scorecard).toList());
    }

    private StatisticsRows own(Transaction transaction) {
        return transaction.statistics(household.current().id());
    }
}
