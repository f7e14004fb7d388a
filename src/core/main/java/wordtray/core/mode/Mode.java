package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import wordtray.core.contest.Match;
import wordtray.core.contest.Scoring;
import wordtray.core.game.Game;

/** A way to play: how its game is dealt, whether its score ranks, and how its round ends. */
public sealed interface Mode
        permits Solo, Untimed, Rivals, Daily, Overtime, Practice, SetRound, Chosen, Shared, Replay, PartyRound, Solve {
    Game deal(DealContext context);

    /** Why a round of this mode cannot make a high score, however it is played. */
    Optional<Unranked> whyUnranked(Game game);

    /** The label that a round of this mode is kept under. */
    Origin origin(Game game);

    /** Whether there is a round at all, or only a review. */
    default boolean isPlayed() {
        return true;
    }

    /** The match that a round at a party belongs to. */
    default Optional<Match> partOf() {
        return Optional.empty();
    }

    default boolean isParty() {
        return partOf().isPresent();
    }

    default Scoring scoring() {
        return partOf().map(Match::scoring).orElse(Scoring.CANCEL);
    }

    /** Whether the high scores belong beside its review, even if this round is not among them. */
    default boolean showsHighScores() {
        return true;
    }

    /** Whether a round in which nothing has been entered is still worth coming back to. */
    default boolean keepsEmptyRound(Duration elapsed, LocalDate today) {
        return false;
    }

    /** When its own part of the round begins. Earlier entries were carried over from another round. */
    default Duration startsAt() {
        return Duration.ZERO;
    }

    /** Whether a round that was left can no longer be continued. */
    default boolean hasExpired(LocalDate today) {
        return false;
    }

    /** The day whose board this is. */
    default Optional<LocalDate> dailyDate() {
        return Optional.empty();
    }

    /** What Play again means after this. */
    default Mode again() {
        return new Solo();
    }
}
