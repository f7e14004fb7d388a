package wordtray.service.round;

import java.time.Clock;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Overtime;
import wordtray.core.mode.Shared;
import wordtray.core.round.Round;
import wordtray.core.round.Ticker;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.Tokens;
import wordtray.store.StoredRound;
import wordtray.store.Transaction;

/**
 * Deals, starts, resumes and discards rounds. A round that this copy has started or resumed stays here until it is
 * finished or discarded, so it can be continued whether or not the store has it.
 */
public final class RoundService {

    private final Storage storage;
    private final SettingsService settings;
    private final DealService dealing;
    private final DailyService daily;

    private final Ticker ticker;
    private final RoundWriter writer;
    private final SequencedMap<Long, LiveRound> open = new LinkedHashMap<>();

    public RoundService(
            Storage storage,
            SettingsService settings,
            DealService dealing,
            DailyService daily,
            Clock clock,
            Ticker ticker) {
        this.storage = storage;
        this.settings = settings;
        this.dealing = dealing;
        this.daily = daily;

        this.ticker = ticker;
        this.writer = new RoundWriter(storage, clock);
    }

    /**
     * Slow. Deals a round, which nothing keeps until it is {@linkplain #start started}. Rounds that earlier runs left
     * unplayed make way for it. A code that holds today's daily board counts as that.
     */
    public PlayedRound deal(Mode asked) {
        Mode mode = asked instanceof Shared shared
                ? daily.inCode(shared.code()).<Mode>map(today -> today).orElse(asked)
                : asked;
        PlayedRound round = new PlayedRound(Tokens.fresh(), mode, dealing.deal(mode));
        if (mode.isPlayed()) {
            clearAway(abandoned());
        }
        return daily.begin(round);
    }

    /** Takes charge of a round that has been dealt. Rounds that this run left unplayed make way for it. */
    public LiveRound start(PlayedRound dealt) {
        clearAway(own());
        return takeCharge(dealt);
    }

    /** Slow. The rounds that can be continued, the latest first. Of those that are unplayed, only the latest counts. */
    public List<PlayedRound> unfinished() {
        List<PlayedRound> all = Stream.concat(own().stream(), abandoned().stream())
                .filter(round -> !round.mode().hasExpired(daily.today()))
                .toList();
        return all.stream()
                .filter(round -> round.token() == all.getFirst().token() || round.isWorthKeeping(daily.today()))
                .toList();
    }

    /**
     * Slow. Takes up a round, paused and under the family filter if that is on now. Gives nothing if it has been
     * finished or discarded, or another copy has it.
     */
    public Optional<LiveRound> resume(long token) {
        boolean filter = settings.familyFilter();
        Optional<LiveRound> own = live().stream()
                .filter(round -> round.snapshot().token() == token)
                .findFirst();
        if (own.isPresent() && (!filter || own.get().game().puzzle().familyFilter())) {
            return own.map(this::keep);
        }
        own.ifPresent(LiveRound::close);
        return own.map(round -> round.snapshot().underFamilyFilter(filter))
                .or(() -> storage.rounds(filter, transaction -> claim(transaction, token)).stream()
                        .findFirst())
                .map(round -> keep(new LiveRound(round, ticker, writer)));
    }

    /** Slow. Goes on with a finished daily round, from where its overtime was left if it has any. */
    public LiveRound overtime(PlayedRound round) {
        return overtimeOf(round)
                .flatMap(left -> resume(left.token()))
                .orElseGet(() -> start(round.inOvertime(Tokens.fresh())));
    }

    /** Slow. Notes that a daily round's missed words are being shown, which ends its overtime. */
    public void reveal(PlayedRound round) {
        daily.reveal(round);
        overtimeOf(round).ifPresent(this::putAway);
    }

    /** Slow. Deletes an unfinished round, unless it has been finished or another copy has taken it up. */
    public Undo discard(long token) {
        Optional<PlayedRound> left = Stream.concat(live().stream().map(LiveRound::snapshot), abandoned().stream())
                .filter(round -> round.token() == token)
                .findFirst();
        delete(token);
        return () -> left.ifPresent(this::takeCharge);
    }

    /** Lets go of a round that has been paused, so that any copy of the game can continue it. */
    public void putBy(LiveRound round) {
        round.close();
        writer.release(round.snapshot());
    }

    /** Slow. Stores a round as it stood before it was ended, for any copy of the game to continue. */
    public void reopen(PlayedRound round) {
        storage.erase(transaction -> transaction.rounds().delete(round.token()), false);
        writer.release(round);
    }

    /** Keeps a party's finished round with other words, in place of those that it had. */
    public PlayedRound correct(PlayedRound round) {
        PlayedRound corrected = round.settled();
        writer.finish(corrected);
        return corrected;
    }

    /** Stops every clock that is running, which saves its round. */
    public void pauseAll() {
        live().stream().filter(round -> round.state() != Round.State.PAUSED).forEach(LiveRound::pause);
    }

    private LiveRound takeCharge(PlayedRound played) {
        LiveRound round = keep(new LiveRound(played, ticker, writer));
        round.save();
        return round;
    }

    private void delete(long token) {
        close(token);
        writer.discard(token);
    }

    private LiveRound keep(LiveRound round) {
        long token = round.snapshot().token();
        synchronized (open) {
            open.putFirst(token, round);
        }
        return round;
    }

    private List<LiveRound> live() {
        synchronized (open) {
            open.values().removeIf(LiveRound::isClosed);
            return List.copyOf(open.values());
        }
    }

    /** A party sees to its own rounds, so they are left out here and among the abandoned. */
    private List<PlayedRound> own() {
        return live().stream()
                .filter(round -> !round.mode().isParty())
                .map(LiveRound::snapshot)
                .toList();
    }

    /** The stored rounds that no running copy is playing. */
    private List<PlayedRound> abandoned() {
        Set<Long> own = own().stream().map(PlayedRound::token).collect(Collectors.toSet());
        return storage.roundsOrNone(
                settings.familyFilter(),
                transaction -> transaction
                        .rounds()
                        .findAll(transaction.rounds().unfinished().stream()
                                .filter(token -> !own.contains(token)
                                        && !writer.isEnding(token)
                                        && transaction.claims().isFree(token))
                                .toList())
                        .stream()
                        .filter(round -> round.match().isEmpty())
                        .toList());
    }

    private Optional<PlayedRound> overtimeOf(PlayedRound round) {
        return unfinished().stream()
                .filter(left -> left.mode() instanceof Overtime
                        && left.game()
                                .puzzle()
                                .board()
                                .equals(round.game().puzzle().board()))
                .findFirst();
    }

    private void clearAway(List<PlayedRound> rounds) {
        LocalDate today = daily.today();
        rounds.stream()
                .filter(round -> !round.isWorthKeeping(today) || round.mode().hasExpired(today))
                .forEach(this::putAway);
    }

    /** Ends a round that will not be continued. If anything was played in it, it goes to the history. */
    private void putAway(PlayedRound round) {
        if (round.isWorthKeeping(daily.today())) {
            close(round.token());
            writer.finish(round);
        } else {
            delete(round.token());
        }
    }

    private void close(long token) {
        live().stream().filter(round -> round.snapshot().token() == token).forEach(LiveRound::close);
    }

    private List<StoredRound> claim(Transaction transaction, long token) {
        return transaction.rounds().find(token).stream()
                .filter(_ -> !transaction.rounds().isFinished(token)
                        && !writer.isEnding(token)
                        && transaction.claims().claim(token))
                .toList();
    }
}
