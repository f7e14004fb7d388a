package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.Set;
import wordtray.core.coach.Hints;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;

/** A daily board after its three minutes, untimed. It is a round of its own, so the ranked one stays as it was. */
public record Overtime(LocalDate day, Game daily) implements Mode {
    /** It repeats the words of its daily round, so it is no part of a career. */
    public static final ModeType TYPE = new ModeType(
            "OVERTIME",
            Set.of(Trait.PERSONAL),
            saved -> new Overtime(saved.day().orElseThrow(), saved.game()));

    /** The round that goes on from a daily one, with its words. */
    public static Round after(Round daily, long token) {
        Overtime mode = new Overtime(daily.mode().dailyDate().orElseThrow(), daily.game());
        return new Round(
                token,
                daily.player(),
                mode,
                mode.game(),
                mode.startsAt(),
                daily.owner().stream().toList(),
                Hints.NONE);
    }

    public Game game() {
        return daily.alone().withClock(ClockRule.UNTIMED);
    }

    @Override
    public Game deal(DealContext context) {
        return game();
    }

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** Finishing it shows the missed words. */
    @Override
    public Optional<DailyCalendar.Try> markDay(Optional<DailyCalendar.Try> before, Round round, LocalDateTime now) {
        return before.map(DailyCalendar.Try::reveal);
    }

    @Override
    public Duration startsAt() {
        return Preset.CLASSIC.clock().start();
    }

    @Override
    public boolean hasExpired(LocalDate today) {
        return today.isAfter(day);
    }

    @Override
    public Optional<LocalDate> dailyDate() {
        return Optional.of(day);
    }
}
