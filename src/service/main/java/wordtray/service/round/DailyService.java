package wordtray.service.round;

import java.time.Clock;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.RoundCode;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Overtime;
import wordtray.lexicon.language.Language;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.store.DailyRows;
import wordtray.store.Transaction;

/** The calendar of daily boards, and the one try at each that ranks. */
public final class DailyService {
    private record RevealKey(String language, LocalDate day) {}

    private final Storage storage;
    private final Clock clock;

    public DailyService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    /** Slow. */
    public DailyCalendar calendar(Language language) {
        return storage.call(transaction -> transaction.daily(language.tag()).calendar());
    }

    /** Slow. The streak as it stood on a day. It is 0 if the store cannot be read. */
    public int streakOn(Language language, LocalDate day) {
        return storage.callOr(
                0,
                transaction ->
                        transaction.daily(language.tag()).calendar().streak(day).current());
    }

    /** Whether a round's missed words are kept back until the player asks for them, as those of today's board are. */
    public boolean seals(PlayedRound round) {
        return round.mode() instanceof Daily daily
                && daily.day().equals(today())
                && !round.scorecard().missed().isEmpty();
    }

    /** Slow. Whether the player has asked for the missed words of a round on a daily board. */
    public boolean isRevealed(PlayedRound round) {
        LocalDate day = round.mode().dailyDate().orElseThrow();
        return storage.callOr(
                false, transaction -> transaction.daily(round.game().language()).isRevealed(day));
    }

    void reveal(PlayedRound round) {
        RevealKey key =
                new RevealKey(round.game().language(), round.mode().dailyDate().orElseThrow());
        storage.write(key, transaction -> transaction.daily(key.language()).reveal(key.day()));
    }

    /** Slow. Today's board, if that is what a code holds. */
    Optional<Daily> inCode(RoundCode code) {
        return Daily.inCode(code, Language.of(code.language()), today());
    }

    /**
     * Notes the first try at a daily board, which ranks if this is its day. The round is stored with the note, so the
     * try can be continued even if it is never shown. Without the store, no try is known to be the first.
     */
    PlayedRound begin(PlayedRound round) {
        if (!(round.mode() instanceof Daily daily)) {
            return round;
        }
        LocalDate day = daily.day();
        boolean onTheDay = day.equals(today());
        PlayedRound first = new PlayedRound(round.token(), new Daily(day, onTheDay), round.game());
        return storage.callOr(round, transaction -> {
            DailyRows days = transaction.daily(round.game().language());
            if (days.tryOn(day).isPresent()) {
                return round;
            }
            days.begin(day, first.token(), onTheDay);
            StoredRounds.save(transaction, first, clock.instant());
            return first;
        });
    }

    /**
     * Finishing overtime shows the missed words. A day shows the score of its ranked try, or else of the first try
     * that was finished.
     */
    static void record(Transaction transaction, PlayedRound round, LocalDateTime finished) {
        if (round.mode() instanceof Overtime overtime) {
            transaction.daily(round.game().language()).reveal(overtime.day());
        } else if (round.mode() instanceof Daily daily) {
            DailyRows days = transaction.daily(round.game().language());
            Optional<DailyCalendar.Try> scored =
                    days.tryOn(daily.day()).filter(made -> made.score().isPresent());
            if (daily.firstTry() || scored.isEmpty()) {
                boolean onTime = daily.isOnTime(finished)
                        || scored.filter(DailyCalendar.Try::onTime).isPresent();
                days.finish(
                        daily.day(), round.token(), onTime, round.scorecard().score());
            }
        }
    }
}
