package wordtray.party.server;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import wordtray.core.party.Seat;
import wordtray.core.round.Ticker;
import wordtray.party.protocol.Wire;
import wordtray.service.party.Guests;

/** The phones that have seats, and what they share. A seat has one connection: the latest. */
final class Phones {
    final Guests guests;
    final Door door;

    final Wire wire;

    private final Map<String, Phone> seated = new ConcurrentHashMap<>();

    private final Map<String, Phone> waiting = new ConcurrentHashMap<>();

    Phones(Guests guests, Wire wire, Ticker ticker) {
        this.guests = guests;
        this.door = new Door(guests, ticker);

        this.wire = wire;
    }

    /** Gives the connection that the seat had before, if any. */
    synchronized Optional<Phone> arrive(Seat seat, Phone phone) {
        guests.setConnected(seat, true);
        return Optional.ofNullable(seated.put(seat.token(), phone));
    }

    synchronized void leave(Seat seat, Phone phone) {
        if (seated.remove(seat.token(), phone)) {
            guests.setConnected(seat, false);
        }
    }

    /** Notes a phone that has asked the host for a seat. */
    void startWaiting(String token, Phone phone) {
        waiting.put(token, phone);
    }

    void stopWaiting(String token) {
        waiting.remove(token);
        guests.withdraw(token);
    }

    /** Sending never waits, so a slow phone holds up no other. */
    void update() {
        waiting.values().forEach(Phone::hearAnswer);
        seated.values().forEach(Phone::update);
    }
}
