package wordtray.data.store;

import java.time.InstantSource;
import java.util.function.Consumer;

/**
 * Everything that is remembered. Nothing is opened until it is needed, any call may be slow, and any may throw a
 * {@link StoreException}, after which the next call tries afresh. See {@code docs/storage.md}.
 */
public final class Store implements AutoCloseable {
    private final Database database;
    private final InstantSource clock;

    /** The notices get a line if a damaged database has to be replaced. */
    public Store(DataFolder folder, InstantSource clock, Consumer<String> notices) {
        this.database = new Database(folder, clock, notices);
        this.clock = clock;
    }

    public Journal journal() {
        return new Journal(database, clock);
    }

    public History history() {
        return new History(database);
    }

    public HighScores scores() {
        return new HighScores(database);
    }

    public Statistics statistics() {
        return new Statistics(database);
    }

    public PracticeList practice(String language) {
        return new PracticeList(database, clock, language);
    }

    public PersonalList personal(String language) {
        return new PersonalList(database, language);
    }

    public DailyLog daily(String language) {
        return new DailyLog(database, language);
    }

    public Settings settings() {
        return new Settings(database);
    }

    /** Frees any round that this copy was playing, for another to continue. */
    @Override
    public void close() {
        database.close();
    }
}
