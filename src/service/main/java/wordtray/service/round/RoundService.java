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
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Ticker;
import wordtray.core.threads.Blocking;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.household.Household;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.Transaction;
import wordtray.store.UnsolvedRound;

/**
 * Deals, starts, resumes and discards rounds. A round that this copy has started or resumed stays here until it is
 * finished or discarded, so it can be continued whether or not the store has it.
 */
public final class RoundService {

    private final Storage storage;
    private final Household household;
    private final SettingsService settings;
    private final DealService dealing;
    private final DailyService daily;

    private final Ticker ticker;
    private final Metronome metronome;
    private final RoundWriter writer;
    private final SequencedMap<Long, LiveRound> open = new LinkedHashMap<>();

    public RoundService(
            Storage storage,
            Household household,
            SettingsService settings,
            DealService dealing,
            DailyService daily,
            Clock clock,
            Ticker ticker,
            Metronome metronome) {
        this.household = household;
        this.metronome = metronome;
        this.storage = storage;
        this.settings = settings;
        this.dealing = dealing;
        this.daily = daily;
        this.ticker = ticker;
        this.writer = new RoundWriter(storage, clock);
    }

    /**
     * Deals a round, which nothing keeps until it is {@linkplain #start started}. Rounds that earlier runs left
     * unplayed make way for it. A puzzle that was left is given as it stands.
     */
    @Blocking
    public Round deal(Mode mode) {
        Round round = dealing.deal(mode);
        if (mode.isPlayed()) {
            endStale(abandoned());
        }
        return round.mode().puzzleId().map(id -> takeUp(id, round)).orElseGet(() -> daily.begin(round));
    }

    /** Takes charge of a round that has been dealt. Rounds that this run left unplayed make way for it. */
    public LiveRound start(Round dealt) {
        close(dealt.token());
        endStale(own());
        return takeCharge(dealt);
    }

    /**
     * The rounds that the player can continue, the latest first. Of those that are unplayed, only the latest counts. A
     * puzzle with a mark is not among them, since dealing it again takes it up.
     */
    @Blocking
    public List<Round> unfinished() {
        List<Round> all = Stream.concat(own().stream(), abandoned().stream())
                .filter(round -> round.mode().puzzleId().isEmpty())
                .toList();
        return all.stream()
                .filter(round -> round.token() == all.getFirst().token() || round.isWorthKeeping(daily.today()))
                .toList();
    }

    /**
     * Takes up a round, paused and under the family filter if that is on now. Gives nothing if it has been
     * finished or discarded, or another copy has it.
     */
    @Blocking
    public Optional<LiveRound> resume(long token) {
        boolean filter = settings.familyFilter();
        Optional<LiveRound> own = live().stream()
                .filter(round -> round.snapshot().token() == token)
                .findFirst();
        if (own.isPresent() && (!filter || own.get().game().solved().familyFilter())) {
            return own.map(this::keep);
        }
        own.ifPresent(LiveRound::close);
        return own.map(round -> round.snapshot().underFamilyFilter(filter))
                .or(() -> storage.rounds(filter, transaction -> claim(transaction, token)).stream()
                        .findFirst())
                .map(round -> keep(bringToLife(round)));
    }

    /** Deletes an unfinished round, unless it has been finished or another copy has taken it up. */
    @Blocking
    public Undo discard(long token) {
        Optional<Round> left = Stream.concat(live().stream().map(LiveRound::snapshot), abandoned().stream())
                .filter(round -> round.token() == token)
                .findFirst();
        delete(token);
        return () -> left.ifPresent(this::takeCharge);
    }

    /** Lets go of a round that has been paused, so that any copy of the game can continue it. */
    public void release(LiveRound round) {
        round.close();
        writer.release(round.snapshot());
    }

    /** Stores a round as it stood before it was ended, for any copy of the game to continue. */
    @Blocking
    public void reopen(Round round) {
        storage.erase(transaction -> transaction.rounds().delete(round.token()), false);
        writer.release(round);
    }

    /** Keeps a party's finished round with other words, in place of those that it had. */
    public void correct(Round round) {
        writer.finish(round);
    }

    /** Stops every clock that is running, which saves its round. */
    public void pauseAll() {
        live().stream()
                .filter(round -> round.state() != RoundRunner.State.PAUSED)
                .forEach(LiveRound::pause);
    }

    /** The clock of a round in a match is run by its party, which must gather everyone's words before each save. */
    private LiveRound bringToLife(Round round) {
        return new LiveRound(round, ticker, round.mode().partOf().isPresent() ? Metronome.SILENT : metronome, writer);
    }

    private LiveRound takeCharge(Round played) {
        LiveRound round = keep(bringToLife(played));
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

    /** The current player's own rounds that this copy has. A party sees to its rounds itself. */
    private List<Round> own() {
        PlayerId player = household.current().id();
        return live().stream()
                .map(LiveRound::snapshot)
                .filter(round ->
                        round.owner().filter(owner -> owner.who().is(player)).isPresent())
                .toList();
    }

    /** The current player's stored rounds that no running copy is playing. */
    private List<Round> abandoned() {
        Set<Long> own = own().stream().map(Round::token).collect(Collectors.toSet());
        return storage.roundsOrNone(
                settings.familyFilter(),
                transaction -> transaction
                        .rounds()
                        .findAll(transaction
                                .rounds()
                                .unfinished(household.current().id())
                                .stream()
                                .filter(token -> !own.contains(token)
                                        && !writer.isEnding(token)
                                        && transaction.claims().isFree(token))
                                .toList()));
    }

    /**
     * The round that was left on a puzzle, or else a fresh one. A day's puzzle gains the words of that day's other
     * rounds.
     */
    private Round takeUp(PuzzleId id, Round fresh) {
        String language = fresh.game().language();
        PuzzleMark mark = storage.callOr(
                PuzzleMark.NONE,
                transaction -> transaction.puzzles(fresh.player(), language).of(id));
        Round round = own().stream()
                .filter(open -> open.mode().puzzleId().equals(Optional.of(id))
                        && open.game().language().equals(language))
                .map(Round::token)
                .findFirst()
                .or(() -> Optional.of(mark.token()).filter(_ -> mark.isBegun()))
                .flatMap(this::resume)
                .map(LiveRound::snapshot)
                .orElse(fresh);
        List<Round> sameDay = fresh.mode()
                .dailyDate()
                .filter(_ -> !mark.isComplete())
                .map(day -> storage.roundsOrNone(
                        true,
                        transaction -> transaction
                                .rounds()
                                .findAll(transaction
                                        .daily(fresh.player(), language)
                                        .roundsOn(day))))
                .orElse(List.of());
        // A sprint cannot go on once its board has been studied with no clock.
        unfinished().stream()
                .filter(left -> sameDay.stream().anyMatch(other -> other.token() == left.token()))
                .forEach(this::endUnfinished);
        return round.carrying(
                sameDay.stream().flatMap(other -> other.foundWords().stream()).toList());
    }

    /** Ends those of some rounds that are not worth continuing. */
    private void endStale(List<Round> rounds) {
        LocalDate today = daily.today();
        rounds.stream().filter(round -> !round.isWorthKeeping(today)).forEach(this::endUnfinished);
    }

    /** Ends a round that will not be continued. If anything was played in it, it goes to the history. */
    private void endUnfinished(Round round) {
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

    private List<UnsolvedRound> claim(Transaction transaction, long token) {
        return transaction.rounds().find(token).stream()
                .filter(_ -> !transaction.rounds().isFinished(token)
                        && !writer.isEnding(token)
                        && transaction.claims().claim(token))
                .toList();
    }
}
