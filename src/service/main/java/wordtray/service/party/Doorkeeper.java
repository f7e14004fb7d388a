package wordtray.service.party;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordtray.core.mode.Round;
import wordtray.core.party.Seat;
import wordtray.core.players.Input;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.Undo;

/** Removes a party's seats and gives them back, and keeps what its guests have asked of the host. */
public final class Doorkeeper {
    /** A seat as it was removed, with the round that was being played then. */
    private record Removed(Seat seat, Optional<Round> round) {}

    private final LiveParty party;
    private final Map<Integer, Removed> removed = new ConcurrentSkipListMap<>(Comparator.reverseOrder());

    Doorkeeper(LiveParty party) {
        this.party = party;
    }

    /** Takes a seat away. Undoing brings it back, with the words that it had in this round. */
    public Undo remove(Seat seat) {
        party.state()
                .party()
                .seats()
                .find(seat.number())
                .ifPresent(old -> removed.put(old.number(), new Removed(old, party.roundInPlay())));
        party.changeSeats(seats -> seats.without(seat.number()));
        drop(request -> request.seat() == seat.number());
        return () -> putBack(seat.number());
    }

    /** Renames a guest, whose points stay with their seat. An empty name leaves the seat's number. */
    public void rename(int seat, PlayerName name) {
        party.changeSeats(seats -> seats.renamed(seat, name.text()));
        drop(request -> request.kind() == Request.Kind.NAME && request.seat() == seat);
    }

    public void allow(Request request) {
        if (!party.state().requests().contains(request)) {
            return;
        }
        if (request.kind() == Request.Kind.NAME) {
            rename(request.seat(), new PlayerName(request.name()));
        } else {
            putBack(request.seat());
            party.changeSeats(seats -> seats.change(request.seat(), seat -> seat.withToken(request.token())));
            drop(other -> other.kind() == Request.Kind.RETURN && other.seat() == request.seat());
        }
    }

    public void refuse(Request request) {
        drop(request::equals);
    }

    /** A phone has one request at a time, and a seat one of each kind. */
    void add(Request request) {
        party.changeRequests(all -> Stream.concat(
                        all.stream()
                                .filter(other -> !other.token().equals(request.token())
                                        && (other.seat() != request.seat() || other.kind() != request.kind())),
                        Stream.of(request))
                .toList());
    }

    void drop(Predicate<Request> unwanted) {
        party.changeRequests(all -> all.stream().filter(unwanted.negate()).toList());
    }

    /** The phone's seat that goes by a name, or the last that did. It only says which seat to ask the host about. */
    Optional<Seat> seatCalled(String name) {
        return Stream.concat(
                        party.state().seats().stream(),
                        removed.values().stream().map(Removed::seat))
                .filter(seat -> seat.input() == Input.PHONE && seat.who().name().equalsIgnoreCase(name))
                .findFirst();
    }

    private void putBack(int number) {
        Optional.ofNullable(removed.remove(number)).ifPresent(old -> party.putBack(old.seat(), old.round()));
    }
}
