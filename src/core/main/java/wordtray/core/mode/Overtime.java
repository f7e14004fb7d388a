package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;

/** A daily board after its three minutes, untimed. It is a round of its own, so the ranked one stays as it was. */
public record Overtime(LocalDate day, Game daily) implements Mode {
    public Game game() {
        return daily.alone().withClock(ClockRule.UNTIMED);
    }

    @Override
    public Game deal(DealContext context) {
        return game();
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.OVERTIME);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.OVERTIME;
    }

    @Override
    public boolean showsHighScores() {
        return false;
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
