package wordtray.core.party;

import java.util.OptionalLong;
import wordtray.core.scoring.Match;

/**
 * An evening of matches: all that must be kept of it, apart from its rounds.
 *
 * @param token names the party wherever it is kept
 * @param set the token of the set whose boards it plays, if they are not fresh shakes
 */
public record Party(long token, Room room, Seats seats, Match match, Phase phase, OptionalLong set) {
    public Party withRoom(Room other) {
        return new Party(token, other, seats, match, phase, set);
    }

    public Party withSeats(Seats others) {
        return new Party(token, room, others, match, phase, set);
    }

    public Party withMatch(Match other) {
        return new Party(token, room, seats, other, phase, set);
    }

    public Party onSet(long other) {
        return new Party(token, room, seats, match, phase, OptionalLong.of(other));
    }

    public Party in(Phase other) {
        return new Party(token, room, seats, match, other, set);
    }

    public boolean isMatchOver() {
        return phase == Phase.RESULT && match.isLastRound();
    }

    /** Whether a match has begun, and has yet to be won. */
    public boolean isUnderWay() {
        return phase != Phase.LOBBY && phase != Phase.ENDED && !isMatchOver();
    }

    /** A lobby that nobody came to is not. */
    public boolean isWorthKeeping() {
        return isUnderWay() || !seats.all().isEmpty();
    }

    public boolean canShake() {
        return !seats.all().isEmpty() && (phase == Phase.LOBBY || (phase == Phase.RESULT && !isMatchOver()));
    }
}
