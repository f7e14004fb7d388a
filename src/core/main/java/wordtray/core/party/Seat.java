package wordtray.core.party;

import java.util.List;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;

/**
 * One place at a party.
 *
 * @param number from 1; it never changes, and no other seat of the party ever has it
 * @param minLength their own shortest word, or 0 for the game's
 * @param token the secret that a phone shows to get the seat back; empty for any other seat
 */
public record Seat(int number, Nametag who, Input input, int minLength, String token) {
    public ParticipantId id() {
        return who.id();
    }

    public Seat withMinLength(int letters) {
        return new Seat(number, who, input, letters, token);
    }

    Seat withName(String name) {
        return new Seat(number, who.withName(name), input, minLength, token);
    }

    /** Whoever has the seat, at the start of a round. */
    public Participant participant() {
        return new Participant(who, input, minLength, List.of());
    }
}
