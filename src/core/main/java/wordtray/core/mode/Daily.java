package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.round.Richness;

/**
 * A day's board. Everyone has the same one, so it is always played with the language's own words.
 *
 * @param firstTry whether this is the one try that ranks: the first, and begun on the day
 */
public record Daily(LocalDate day, boolean firstTry) implements Mode {
    /** A first try that begins just before midnight may still be played to its end. */
    private static final Duration GRACE = Duration.ofHours(1);

    /** A try that is not known to be the first. */
    public Daily(LocalDate day) {
        this(day, false);
    }

    @Override
    public Game deal(DealContext context) {
        Dealer dealer = context.bundledDealer();
        return dealer.on(
                dealer.language().dailyBoards().roll(day), context.classic().withRichness(Richness.DAILY));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return firstTry ? Optional.empty() : Optional.of(Unranked.LATE_DAILY);
    }

    @Override
    public Origin origin(Game game) {
        return firstTry ? Origin.DAILY : Origin.LATE_DAILY;
    }

    /** The try that ranks cannot be had again. */
    @Override
    public boolean keepsEmptyRound(Duration elapsed, LocalDate today) {
        return firstTry && day.equals(today);
    }

    @Override
    public Optional<LocalDate> dailyDate() {
        return Optional.of(day);
    }

    /** Whether a round that ends at some time is part of a streak. */
    public boolean isOnTime(LocalDateTime finished) {
        return finished.toLocalDate().equals(day)
                || (firstTry && finished.minus(GRACE).toLocalDate().equals(day));
    }
}
