package wordtray.service.party;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import wordtray.core.game.Game;
import wordtray.core.party.Attempt;
import wordtray.core.party.PartyReferee;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.players.ParticipantId;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Ruling;
import wordtray.service.round.LiveRound;

/**
 * A party's round that is still taking words. The live round has its clock, and saves it. Its party's lock guards it.
 */
final class RoundInPlay {
    /** Once the time is up, phones have this long to hand in the words that they found in time. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    final LiveRound round;
    final PartyReferee referee;
    final long shakenAt;

    /** The phones' seats that have nothing more to hand in. */
    private final Set<ParticipantId> done = new HashSet<>();

    private OptionalLong timeUpAt = OptionalLong.empty();

    RoundInPlay(LiveRound round, Seats seats, long shakenAt) {
        this.round = round;
        this.referee = new PartyReferee(
                round.game().solved(),
                round.game().targets().words(),
                round.snapshot().participants());
        this.shakenAt = shakenAt;
        referee.seat(seats);
        round.seat(referee.participants());
    }

    /** The round, with everyone's words up to date. */
    LiveRound current() {
        round.seat(referee.participants());
        return round;
    }

    List<Ruling> enter(Seat seat, Attempt attempt, Predicate<String> decent) {
        boolean late =
                round.state() == RoundRunner.State.OVER && seat.input() == Input.PHONE && !done.contains(seat.id());
        Game game = round.game();
        Attempt spelled = attempt instanceof Attempt.Typed(String text)
                ? new Attempt.Typed(game.targets()
                        .lettersOf(text, game.solved().dictionary().folding()))
                : attempt;
        return round.state() == RoundRunner.State.RUNNING || late
                ? referee.enter(seat.id(), spelled, round.elapsed(), decent)
                : List.of();
    }

    void handIn(Seat seat, long token) {
        if (round.snapshot().token() == token) {
            done.add(seat.id());
        }
    }

    /** Whether, now that the time is up, no phone has words to come or they have had long enough. */
    boolean isGathered(List<Seat> seats, long now) {
        timeUpAt = OptionalLong.of(timeUpAt.orElse(now));
        return now - timeUpAt.getAsLong() >= GRACE.toNanos()
                || seats.stream().allMatch(seat -> seat.input() != Input.PHONE || done.contains(seat.id()));
    }
}
