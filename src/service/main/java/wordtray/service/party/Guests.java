package wordtray.service.party;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.players.Input;
import wordtray.core.round.Ruling;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Definition;
import wordtray.service.words.WordService;

/** All that the phones at a party may do. No command of the host's can be reached from here. */
public final class Guests {
    /** Why a phone gets no seat. */
    public enum Refusal {
        WRONG_CODE,
        LOCKED,
        FULL,
        NO_NAME,
        /** A seat has that name or had it, and may be this guest's own. */
        NAME_TAKEN
    }

    public sealed interface Admission {
        record Seated(Seat seat) implements Admission {}

        /** The host is being asked. The token will open the seat if they agree. */
        record Waiting(String token) implements Admission {}

        record Refused(Refusal why) implements Admission {}
    }

    private static final int TOKEN_BYTES = 16;

    private final SecureRandom random = new SecureRandom();
    private final LiveParty party;
    private final WordService words;

    public Guests(LiveParty party, WordService words) {
        this.party = party;
        this.words = words;
    }

    public PartyState state() {
        return party.state();
    }

    /**
     * Gives a new seat. One whose name the filter doubts goes by its number until the host allows the name. A name that
     * is too long or has control characters is an {@link InputException}, once the code is right.
     */
    public Admission join(String code, String name) {
        Room room = state().party().room();
        if (!room.opensTo(code)) {
            return new Admission.Refused(Refusal.WRONG_CODE);
        }
        String given = new PlayerName(name).text();
        if (given.isEmpty() || party.door().seatCalled(given).isPresent()) {
            return new Admission.Refused(given.isEmpty() ? Refusal.NO_NAME : Refusal.NAME_TAKEN);
        }
        if (room.locked()) {
            return new Admission.Refused(Refusal.LOCKED);
        }
        String token = freshToken();
        boolean decent = party.mayShow(given);
        party.changeSeats(seats -> seats.withGuest(decent ? given : "", Input.PHONE, token));
        seatOf(token).filter(_ -> !decent).ifPresent(seat -> rename(seat, given));
        return seatOf(token).<Admission>map(Admission.Seated::new).orElse(new Admission.Refused(Refusal.FULL));
    }

    /** Asks the host for the seat that has a name or had it, even in a locked room. With no such seat, it joins. */
    public Admission reclaim(String code, String name) {
        Optional<Seat> own = state().party().room().opensTo(code)
                ? party.door().seatCalled(new PlayerName(name).text())
                : Optional.empty();
        return own.filter(seat -> !seat.who().name().isEmpty())
                .<Admission>map(seat -> {
                    String token = freshToken();
                    party.door()
                            .add(new Request(
                                    Request.Kind.RETURN,
                                    seat.number(),
                                    seat.who().name(),
                                    token));
                    return new Admission.Waiting(token);
                })
                .orElseGet(() -> join(code, name));
    }

    /** Whether the host has yet to answer a phone. */
    public boolean isWaiting(String token) {
        return state().requests().stream().anyMatch(request -> request.token().equals(token));
    }

    /** A phone that asked for a seat has gone. */
    public void withdraw(String token) {
        party.door()
                .drop(request ->
                        request.kind() == Request.Kind.RETURN && request.token().equals(token));
    }

    /** An empty name changes nothing, and one that the filter doubts waits for the host. */
    public void rename(Seat seat, String name) {
        PlayerName given = new PlayerName(name);
        if (!party.mayShow(given.text())) {
            party.door().add(new Request(Request.Kind.NAME, seat.number(), given.text(), seat.token()));
        } else if (!given.text().isEmpty()) {
            party.door().rename(seat.number(), given);
        }
    }

    public void leave(Seat seat) {
        party.door().remove(seat);
    }

    /** Says that a seat has no more words for a round. */
    public void handIn(Seat seat, long round) {
        party.handIn(seat, round);
    }

    /** The seat that a token opens, even in a locked room. There is none once the host has removed it. */
    public Optional<Seat> seatOf(String token) {
        return state().seats().stream()
                .filter(seat -> seat.input() == Input.PHONE
                        && MessageDigest.isEqual(
                                token.getBytes(UTF_8), seat.token().getBytes(UTF_8)))
                .findFirst();
    }

    public void setConnected(Seat seat, boolean inTouch) {
        party.setConnected(seat.token(), inTouch);
    }

    /** There are no rulings unless the clock is running. */
    public List<Ruling> enter(Seat seat, Attempt attempt) {
        return party.enter(seat, attempt);
    }

    public List<Ruling> rulings(Seat seat) {
        return party.rulings(seat);
    }

    public Duration timeLeft() {
        return state().round()
                .map(round -> round.game().kind().clock().start().minus(party.elapsed()))
                .filter(Duration::isPositive)
                .orElse(Duration.ZERO);
    }

    /** A meaning would show that a word is on the board, so there is none until the result is out. */
    @Blocking
    public Optional<Definition> define(String word) {
        PartyState now = state();
        return now.round()
                .filter(round -> now.phase() == Phase.RESULT
                        && round.game().solved().dictionary().contains(word)
                        && round.mayShow(word))
                .map(round -> words.define(word, round.game()));
    }

    private String freshToken() {
        byte[] secret = new byte[TOKEN_BYTES];
        random.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
