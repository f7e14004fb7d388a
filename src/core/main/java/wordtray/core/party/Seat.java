package wordtray.core.party;

import java.util.List;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;

/**
 * One player's place at a party.
 *
 * @param number from 1; it never changes, though the name may
 * @param minLength their own shortest word, or 0 for the game's
 * @param token the secret that a phone shows to get the seat back; empty for any other seat
 */
public record Seat(int number, Contestant who, Input input, int minLength, String token) {
    public Seat withMinLength(int letters) {
        return new Seat(number, who, input, letters, token);
    }

    /** The player at the start of a round. */
    public Opponent player() {
        return new Opponent(who, input, minLength, List.of());
    }
}
