package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GameOptions;
import wordtray.core.game.ShareCode;
import wordtray.core.players.Participant;
import wordtray.core.round.Richness;
import wordtray.core.rules.Preset;

/**
 * A day's board. Everyone has the same one, so it is always played with the language's own words.
 *
 * @param firstTry whether this is the one try that ranks: the first, and begun on the day
 * @param sent the code that the board came in, if it did, which names its language and perhaps a challenger
 */
public record Daily(LocalDate day, boolean firstTry, Optional<ShareCode> sent) implements Mode {
    public static final ModeType FIRST_TRY = new ModeType(
            "DAILY",
            Set.of(Trait.PERSONAL, Trait.RANKS, Trait.FEEDS_LEVEL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            saved -> new Daily(saved.day().orElseThrow(), true));

    /** The words may have been seen by now, so it says nothing of a level. */
    public static final ModeType LATER_TRY = new ModeType(
            "LATE_DAILY",
            Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            saved -> new Daily(saved.day().orElseThrow(), false));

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
    public static Optional<Daily> inCode(ShareCode code, GameLanguage language, LocalDate day) {
        ShareCode daily = new ShareCode(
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
        Dealer dealer = context.bundledDealer(sent.map(ShareCode::language)
                .orElseGet(() -> context.dealer().language().tag()));
        GameOptions options = context.classic()
                .withDice(GameOptions.classic(dealer.language()).dice())
                .withRichness(Richness.DAILY);
        return dealer.on(dealer.language().dailyBoards().roll(day), options);
    }

    @Override
    public ModeType type() {
        return firstTry ? FIRST_TRY : LATER_TRY;
    }

    @Override
    public List<Participant> seat(Game game, DealContext context) {
        return context.selfAgainst(sent.flatMap(ShareCode::challenge), game);
    }

    @Override
    public Optional<Mode> asFirstTry(LocalDate today) {
        return Optional.of(new Daily(day, day.equals(today)));
    }

    @Override
    public boolean sealsWords(LocalDate today) {
        return day.equals(today);
    }

    /** A day shows the score of its ranked try, or else of the first try that was finished. */
    @Override
    public Optional<DailyCalendar.Try> markDay(Optional<DailyCalendar.Try> before, Round round, LocalDateTime now) {
        Optional<DailyCalendar.Try> scored = before.filter(made -> made.score().isPresent());
        if (!firstTry && scored.isPresent()) {
            return before;
        }
        return Optional.of(new DailyCalendar.Try(
                round.token(),
                isOnTime(now) || scored.filter(DailyCalendar.Try::onTime).isPresent(),
                OptionalInt.of(round.scorecard().score()),
                before.filter(DailyCalendar.Try::revealed).isPresent()));
    }

    /** The try that ranks cannot be had again. */
    @Override
    public boolean keepsEmptyRound(LocalDate today) {
        return firstTry && day.equals(today);
    }

    @Override
    public Optional<LocalDate> dailyDate() {
        return Optional.of(day);
    }

    @Override
    public Sequel sequel() {
        // The puzzle would be in the player's language, and a code may have brought another.
        return new Sequel.Play(sent.isPresent() ? new Solo() : new DailyPuzzle(day));
    }

    /** Whether a round that ends at some time is part of a streak. */
    private boolean isOnTime(LocalDateTime finished) {
        return finished.toLocalDate().equals(day)
                || (firstTry && finished.minus(GRACE).toLocalDate().equals(day));
    }
}
