package wordtray.core.party;

import java.util.List;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Role;

/**
 * One place at a party.
 *
 * @param number from 1; it never changes, and no other seat of the party ever has it
 * @param minLength their own shortest word, or 0 for the game's
 * @param token the secret that a phone shows to get the seat back; empty for any other seat
 * @param wins the matches that it has won this evening, before the present one
 */
public record Seat(int number, Nametag who, Input input, int minLength, Role role, String token, int wins) {
    /** A seat that is new. */
    Seat(int number, Nametag who, Input input, String token) {
        this(number, who, input, 0, Role.USUAL, token, 0);
    }

    public ParticipantId id() {
        return who.id();
    }

    /** Whom it scores for: its team, or else itself. */
    public Nametag side() {
        return role.side(who);
    }

    public Seat withMinLength(int letters) {
        return new Seat(number, who, input, letters, role, token, wins);
    }

    public Seat withRole(Role other) {
        return new Seat(number, who, input, minLength, other, token, wins);
    }

    /** This seat for another browser. The one that had it is shut out. */
    public Seat withToken(String other) {
        return new Seat(number, who, input, minLength, role, other, wins);
    }

    Seat withName(String name) {
        return new Seat(number, who.withName(name), input, minLength, role, token, wins);
    }

    Seat afterWin() {
        return new Seat(number, who, input, minLength, role, token, wins + 1);
    }

    /** Whoever has the seat, at the start of a round. */
    public Participant participant() {
        return new Participant(who, input, minLength, role, List.of());
    }
}
