package wordtray.service.storage;

import java.time.Instant;
import java.util.List;
import wordtray.core.mode.Origin;
import wordtray.core.party.Party;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.store.PartyRows;
import wordtray.store.Transaction;

/** Turns parties into what the store keeps, and back. */
public final class StoredParties {
    private StoredParties() {}

    public static void save(Transaction transaction, Party party, Instant now) {
        List<PartyRows.StoredSeat> seats = party.seats().all().stream()
                .map(seat -> new PartyRows.StoredSeat(
                        seat.number(), StoredNames.of(seat.who()), seat.input(), seat.minLength(), seat.token()))
                .toList();
        transaction
                .parties()
                .save(
                        new PartyRows.StoredParty(
                                party.token(), party.room(), seats, party.match(), party.phase(), party.set()),
                        now);
    }

    /** The most lately saved first. */
    public static List<Party> all(Transaction transaction) {
        return transaction.parties().all().stream().map(StoredParties::party).toList();
    }

    static Party party(PartyRows.StoredParty stored) {
        return new Party(
                stored.token(),
                stored.room(),
                new Seats(stored.seats().stream().map(StoredParties::seat).toList()),
                stored.match(),
                stored.phase(),
                stored.set());
    }

    private static Seat seat(PartyRows.StoredSeat stored) {
        return new Seat(
                stored.number(),
                StoredNames.read(stored.name(), stored.input(), Origin.TABLE),
                stored.input(),
                stored.minLength(),
                stored.token());
    }
}
