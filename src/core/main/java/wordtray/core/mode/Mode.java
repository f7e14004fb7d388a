package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.Game;
import wordtray.core.players.Participant;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;

/**
 * A way to play. Each says all of its own policy: by the traits of its {@linkplain #type type}, and by overriding
 * whichever of these methods it differs in.
 */
public interface Mode {
    ModeType type();

    /** The mode that is really played when this one is asked for. */
    default Mode resolve(DealContext context) {
        return this;
    }

    Game deal(DealContext context);

    /** Who plays a game that has just been dealt. */
    default List<Participant> seat(Game game, DealContext context) {
        return List.of(context.self());
    }

    /** Why a round of this mode cannot make a high score, however it is played. */
    default Optional<Unranked> whyUnranked(Game game) {
        return type().has(Trait.RANKS)
                ? Optional.of(Unranked.SEEDED).filter(_ -> game.seeded())
                : Optional.of(new Unranked(type().label()));
    }

    /** Whether there is a round at all, or only a review. */
    default boolean isPlayed() {
        return true;
    }

    /** The match that its round is one of. */
    default Optional<Match> partOf() {
        return Optional.empty();
    }

    default Scoring scoring() {
        return Scoring.CANCEL;
    }

    /** What is kept of a participant when the round ends, after running for some time. */
    default Participant atEnd(Participant participant, Duration elapsed) {
        return participant;
    }

    /** Whether a round in which nothing has been entered is still worth coming back to. */
    default boolean keepsEmptyRound(LocalDate today) {
        return false;
    }

    /** The puzzle that its round is on, if that is one to come back to and earn stars on. */
    default Optional<PuzzleId> puzzleId() {
        return Optional.empty();
    }

    /** The number of its puzzle on the trail, if it is there. */
    default OptionalInt placeOnTrail() {
        return OptionalInt.empty();
    }

    /** Whatever else must be stored for its type to make it again. */
    default String detail() {
        return "";
    }

    /** Whether it was played in answer to a friend's challenge. */
    default boolean answersChallenge() {
        return false;
    }

    /** The day whose board this is. */
    default Optional<LocalDate> dailyDate() {
        return Optional.empty();
    }

    /** The mode to play in place of this one if its day has no try yet. There is none if it is no try at a day. */
    default Optional<Mode> asFirstTry(LocalDate today) {
        return Optional.empty();
    }

    /** Whether its missed words are kept back until the player asks for them. */
    default boolean sealsWords(LocalDate today) {
        return false;
    }

    /** The try that stands for its day once a round has finished, given the one that stood before. */
    default Optional<DailyCalendar.Try> markDay(Optional<DailyCalendar.Try> before, Round round, LocalDateTime now) {
        return before;
    }

    default Sequel sequel() {
        return new Sequel.Play(new Solo());
    }
}
