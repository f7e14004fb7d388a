package wordtray.service.sets;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import wordtray.core.game.BoardSet;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredSets;
import wordtray.service.storage.Tokens;

/** Keeps the sets of boards that a player has made. All but {@link #freshToken} is slow. */
public final class SetService {
    private final Storage storage;
    private final Clock clock;

    public SetService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Names a set that has yet to be saved. */
    public long freshToken() {
        return Tokens.fresh();
    }

    /** The most lately saved first. */
    public List<BoardSet> all() {
        return storage.call(StoredSets::all);
    }

    public Optional<BoardSet> find(long token) {
        return all().stream().filter(set -> set.token() == token).findFirst();
    }

    /** It takes the place of any with its token. */
    public BoardSet save(BoardSet set) {
        storage.call(transaction -> {
            StoredSets.save(transaction, set, clock.instant());
            return set;
        });
        storage.backUpSoon();
        return set;
    }

    /** The rounds that were played on it stay in the history. */
    public void delete(long token) {
        storage.call(transaction -> {
            transaction.sets().delete(token);
            return token;
        });
        storage.backUpSoon();
    }
}
