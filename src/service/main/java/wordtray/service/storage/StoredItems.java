package wordtray.service.storage;

import java.util.function.Supplier;
import wordtray.core.game.FamilyFilter;
import wordtray.store.Item;
import wordtray.store.Transaction;
import wordtray.store.UnreadableValueException;

/** Reads each kind of item in every way that the game may, to find out whether it can be read. */
final class StoredItems {
    private StoredItems() {}

    static void read(Transaction transaction, Item item, long token) {
        switch (item) {
            case ROUND -> {
                StoredRounds.open(transaction.rounds().find(token).orElseThrow(), false, _ -> FamilyFilter.NONE);
                transaction.results().find(token).ifPresent(StoredRounds::result);
            }
            case SET -> StoredSets.set(transaction.sets().find(token).orElseThrow());
            case PARTY -> StoredParties.party(transaction.parties().find(token).orElseThrow());
        }
    }

    /** Turns rows into an object. Whatever goes wrong is put down to the rows, so that the store repairs them. */
    static <T> T converting(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (RuntimeException failure) {
            throw new UnreadableValueException(failure);
        }
    }
}
