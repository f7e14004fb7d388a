package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GameOptions;
import wordtray.core.game.RoundCode;
import wordtray.core.round.Richness;
import wordtray.core.rules.Preset;

/**
 * A day's board. Everyone has the same one, so it is always played with the language's own words.
 *
 * @param firstTry whether this is the one try that ranks: the first, and begun on the day
 * @param sent the code that the board came in, if it did, which names its language and perhaps a challenger
 */
public record Daily(LocalDate day, boolean firstTry, Optional<RoundCode> sent) implements Mode {
    /** A first try that begins just before midnight may still be played to its end. */
    private static final Duration GRACE = Duration.ofHours(1);

    /** A try that is not known to be the first. */
    public Daily(LocalDate day) {
        this(day, false);
    }

    public Daily(LocalDate day, boolean firstTry) {
        this(day, firstTry, Optional.empty());
    }

    /** A try at a day's board, if that is what a code in some language holds. */
    public static Optional<Daily> inCode(RoundCode code, GameLanguage language, LocalDate day) {
        RoundCode daily = new RoundCode(
                language.tag(),
                language.dailyBoards().roll(day).board(),
                Preset.CLASSIC.rules(),
                Preset.CLASSIC.clock(),
                Optional.empty());
        return Optional.of(new Daily(day, false, Optional.of(code)))
                .filter(_ -> code.plain().equals(daily));
    }

    @Override
    public Game deal(DealContext context) {
        Dealer dealer = context.bundledDealer(sent.map(RoundCode::language)
                .orElseGet(() -> context.dealer().language().tag()));
        GameOptions options = context.classic()
                .withDice(GameOptions.classic(dealer.language()).dice())
                .withRichness(Richness.DAILY);
        return dealer.on(dealer.language().dailyBoards().roll(day), options)
                .against(sent.flatMap(RoundCode::challenge));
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
