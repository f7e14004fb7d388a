package wordtray.service.sets;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.core.game.BoardSet;
import wordtray.core.threads.Blocking;
import wordtray.service.events.Undo;
import wordtray.service.storage.Storage;
import wordtray.service.storage.Tokens;
import wordtray.store.Transaction;

/** Keeps the sets of boards that a player has made. Only {@link #replace} changes a set. */
@Blocking
public final class SetService {
    private final Storage storage;
    private final Clock clock;

    public SetService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** The most lately saved first. */
    public List<BoardSet> all() {
        return storage.call(transaction -> transaction.sets().all());
    }

    /** If the store fails, that is reported and there are none. */
    public List<BoardSet> allOrNone() {
        return storage.callOr(List.of(), transaction -> transaction.sets().all());
    }

    public Optional<BoardSet> find(long token) {
        return storage.call(transaction -> transaction.sets().find(token));
    }

    /** Saves a set as a new one, whatever its token, and gives it as it was saved. A name in use gets a number. */
    public BoardSet add(BoardSet set) {
        BoardSet added = set.withToken(Tokens.fresh()).namedApartFrom(all());
        put(added);
        return added;
    }

    /** Saves a set in place of the one with its token. */
    public Undo replace(BoardSet set) {
        Optional<BoardSet> before = find(set.token());
        put(set);
        return () -> before.ifPresent(this::put);
    }

    /** The rounds that were played on it stay in the history. */
    public Undo delete(long token) {
        Optional<BoardSet> before = find(token);
        change(transaction -> transaction.sets().delete(token));
        return () -> before.ifPresent(this::put);
    }

    private void put(BoardSet set) {
        change(transaction -> transaction.sets().save(set, clock.instant()));
    }

    private void change(Consumer<Transaction> change) {
        storage.call(transaction -> {
            change.accept(transaction);
            return true;
        });
        storage.backUpSoon();
    }
}
