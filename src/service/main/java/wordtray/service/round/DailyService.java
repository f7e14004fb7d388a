package wordtray.service.round;

import java.time.Clock;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.mode.Round;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Language;
import wordtray.service.household.Household;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.DailyRows;
import wordtray.store.Transaction;

/** Each player's calendar of daily boards, and their one try at each that ranks. */
public final class DailyService {

    private record RevealKey(PlayerId player, String language, LocalDate day) {}

    private final Storage storage;
    private final Household household;
    private final SettingsService settings;
    private final Clock clock;

    public DailyService(Storage storage, Household household, SettingsService settings, Clock clock) {
        this.storage = storage;
        this.household = household;
        this.settings = settings;
        this.clock = clock;
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    /** The current player's calendar. */
    @Blocking
    public DailyCalendar calendar(Language language) {
        return storage.call(transaction -> own(transaction, language.tag()).calendar());
    }

    /** Each player's calendar, in their own language. */
    @Blocking
    public Map<PlayerId, DailyCalendar> calendars() {
        return storage.call(transaction -> {
            Map<PlayerId, DailyCalendar> calendars = new HashMap<>();
            for (Player player : household.all()) {
                calendars.put(
                        player.id(),
                        transaction
                                .daily(
                                        player.id(),
                                        settings.get(Settings.LANGUAGE, player.id())
                                                .tag())
                                .calendar());
            }
            return calendars;
        });
    }

    /** The current player's streak as it stood on a day. It is 0 if the store cannot be read. */
    @Blocking
    public int streakOn(Language language, LocalDate day) {
        return storage.callOr(
                0,
                transaction ->
                        own(transaction, language.tag()).calendar().streak(day).current());
    }

    /** Whether a round's missed words are kept back until the player asks for them, as those of today's board are. */
    public boolean seals(Round round) {
        return round.mode().sealsWords(today()) && !round.scorecard().missed().isEmpty();
    }

    /** Whether the player has asked for the missed words of a round on a daily board. */
    @Blocking
    public boolean isRevealed(Round round) {
        LocalDate day = round.mode().dailyDate().orElseThrow();
        return storage.callOr(
                false,
                transaction -> rowsOf(transaction, round)
                        .tryOn(day)
                        .filter(DailyCalendar.Try::revealed)
                        .isPresent());
    }

    /** Notes that the words which a daily round missed are being shown. */
    public void reveal(Round round) {
        LocalDate day = round.mode().dailyDate().orElseThrow();
        storage.write(new RevealKey(round.player(), round.game().language(), day), transaction -> {
            DailyRows days = rowsOf(transaction, round);
            days.tryOn(day).ifPresent(made -> days.save(day, made.reveal()));
        });
    }

    /** The current player's try at a day. There is none if the store cannot be read. */
    @Blocking
    Optional<DailyCalendar.Try> tryOn(String language, LocalDate day) {
        return storage.callOr(
                Optional.empty(), transaction -> own(transaction, language).tryOn(day));
    }

    /**
     * Notes the first try at a daily board, which ranks if this is its day. The round is stored with the note, so the
     * try can be continued even if it is never shown. Without the store, no try is known to be the first.
     */
    @Blocking
    Round begin(Round round) {
        return round.mode()
                .asFirstTry(today())
                .map(round::withMode)
                .map(first -> storage.callOr(round, transaction -> {
                    LocalDate day = first.mode().dailyDate().orElseThrow();
                    DailyRows days = rowsOf(transaction, first);
                    if (days.tryOn(day).isPresent()) {
                        return round;
                    }
                    // Whoever has opened the puzzle has seen the board.
                    boolean seen = transaction
                            .puzzles(first.player(), first.game().language())
                            .of(PuzzleId.ofDay(day))
                            .isBegun();
                    Round begun = seen ? round : first;
                    days.save(
                            day, new DailyCalendar.Try(begun.token(), day.equals(today()), OptionalInt.empty(), false));
                    transaction.rounds().save(begun, clock.instant());
                    return begun;
                }))
                .orElse(round);
    }

    /** Marks the day of a round that has just finished, if it has one. */
    static void record(Transaction transaction, Round round, LocalDateTime finished) {
        round.mode().dailyDate().ifPresent(day -> {
            DailyRows days = rowsOf(transaction, round);
            round.mode().markDay(days.tryOn(day), round, finished).ifPresent(made -> days.save(day, made));
        });
    }

    private static DailyRows rowsOf(Transaction transaction, Round round) {
        return transaction.daily(round.player(), round.game().language());
    }

    private DailyRows own(Transaction transaction, String language) {
        return transaction.daily(household.current().id(), language);
    }
}
