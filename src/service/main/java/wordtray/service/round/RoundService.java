package wordtray.service.round;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.contest.Opponent;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Mode;
import wordtray.core.round.Round;
import wordtray.core.round.Ticker;
import wordtray.service.deal.DealService;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.store.StoredRound;
import wordtray.store.Transaction;

/**
 * Deals, starts, resumes and discards rounds. A round that this copy has started or resumed stays here until it is
 * finished or discarded, so it can be continued whether or not the store has it.
 */
public final class RoundService {
    /** A token is also a position in the lock file, so it stays well within what file systems allow. */
    private static final long TOKENS = 1L << 53;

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
     * unplayed make way for it.
     */
    public PlayedRound deal(Mode mode) {
        PlayedRound round = new PlayedRound(new SecureRandom().nextLong(1, TOKENS), mode, dealing.deal(mode));
        if (mode.isPlayed()) {
            discardUnplayed(abandoned());
        }
        return daily.begin(round);
    }

    /** Takes charge of a round that has been dealt. Rounds that this run left unplayed make way for it. */
    public LiveRound start(PlayedRound dealt) {
        discardUnplayed(own());
        LiveRound round = keep(new LiveRound(dealt, ticker, writer));
        round.save();
        return round;
    }

    /** Slow. The rounds that can be continued, the latest first. Of those that are unplayed, only the latest counts. */
    public List<PlayedRound> unfinished() {
        List<PlayedRound> all =
                Stream.concat(own().stream(), abandoned().stream()).toList();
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
                .or(() -> storage.call(transaction -> claim(transaction, token))
                        .map(stored -> StoredRounds.open(stored, filter)))
                .map(round -> keep(new LiveRound(round, ticker, writer)));
    }

    public void discard(long token) {
        live().stream().filter(round -> round.snapshot().token() == token).forEach(LiveRound::close);
        writer.discard(token);
    }

    /** Keeps the words that were written down in a finished round on paper, in place of any before. */
    public PlayedRound tally(PlayedRound round, List<Opponent> players) {
        PlayedRound tallied = round.withPlayers(players);
        writer.finish(tallied);
        return tallied;
    }

    /** Stops every clock that is running, which saves its round. */
    public void pauseAll() {
        live().stream().filter(round -> round.state() != Round.State.PAUSED).forEach(LiveRound::pause);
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

    private List<PlayedRound> own() {
        return live().stream().map(LiveRound::snapshot).toList();
    }

    /** The stored rounds that no running copy is playing. */
    private List<PlayedRound> abandoned() {
        Set<Long> own = own().stream().map(PlayedRound::token).collect(Collectors.toSet());
        List<StoredRound> stored = storage.callOr(
                List.of(),
                transaction -> transaction
                        .rounds()
                        .findAll(transaction.rounds().unfinished().stream()
                                .filter(token -> !own.contains(token)
                                        && transaction.claims().isFree(token))
                                .toList()));
        return stored.stream()
                .map(round -> StoredRounds.open(round, settings.familyFilter()))
                .toList();
    }

    private void discardUnplayed(List<PlayedRound> rounds) {
        rounds.stream().filter(round -> !round.isWorthKeeping(daily.today())).forEach(round -> discard(round.token()));
    }

    private static Optional<StoredRound> claim(Transaction transaction, long token) {
        return transaction
                .rounds()
                .find(token)
                .filter(_ -> !transaction.rounds().isFinished(token)
                        && transaction.claims().claim(token));
    }
}
