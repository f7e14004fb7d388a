package wordtray.core.mode;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.Set;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.Game;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.rules.ClockRule;

/** A day's board with no clock. It is a round of its own, so a ranked sprint on that board stays as it was. */
public record DailyPuzzle(LocalDate day) implements Mode {
    /** It repeats the words of the sprint, so it is no part of a career. */
    public static final ModeType TYPE = new ModeType(
            "OVERTIME",
            Set.of(Trait.PERSONAL, Trait.OWN_TITLE),
            saved -> new DailyPuzzle(saved.day().orElseThrow()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return new Daily(day).deal(context).alone().withClock(ClockRule.UNTIMED);
    }

    @Override
    public Optional<PuzzleId> puzzleId() {
        return Optional.of(PuzzleId.ofDay(day));
    }

    @Override
    public Optional<LocalDate> dailyDate() {
        return Optional.of(day);
    }

    /** Finishing it shows the words that the sprint missed. */
    @Override
    public Optional<DailyCalendar.Try> markDay(Optional<DailyCalendar.Try> before, Round round, LocalDateTime now) {
        return before.map(DailyCalendar.Try::reveal);
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(TrailPuzzle.NEXT);
    }
}
