package wordtray.service.party;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.core.game.BoardSet;
import wordtray.core.mode.Round;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.round.Ticker;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.core.threads.Blocking;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;
import wordtray.service.round.Metronome;
import wordtray.service.round.RoundService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.Tokens;

/** Opens, continues and ends parties. A running copy hosts one at a time. */
public final class PartyService {
    private final Storage storage;
    private final SettingsService settings;
    private final RoundService rounds;
    private final Executor saver;
    private final LiveParty.Context context;
    private volatile @Nullable LiveParty hosted;

    public PartyService(
            Storage storage,
            SettingsService settings,
            DealService dealing,
            RoundService rounds,
            Clock clock,
            Ticker ticker,
            Metronome metronome,
            Executor saver) {
        this.saver = saver;
        this.storage = storage;
        this.settings = settings;
        this.rounds = rounds;
        this.context =
                new LiveParty.Context(rounds, dealing, new PartyWriter(storage, settings, clock), ticker, metronome);
    }

    public Optional<LiveParty> current() {
        return Optional.ofNullable(hosted).filter(party -> !party.isClosed());
    }

    /** Opens a lobby, in place of any party that is being hosted. It may start with {@link #pencils}. */
    @Blocking
    public LiveParty open(boolean withPencils) {
        return open(
                withPencils ? pencils() : Seats.NONE,
                settings.get(Settings.SCORING),
                settings.get(Settings.ROUNDS),
                OptionalLong.empty());
    }

    /**
     * Opens a lobby for a saved set, in which nobody is ranked. A party that is being hosted keeps its seats for it.
     */
    @Blocking
    public LiveParty open(BoardSet set) {
        current().ifPresent(party -> party.turnTo(set));
        return current()
                .orElseGet(() -> open(Seats.NONE, Scoring.CLASS, set.boards().size(), OptionalLong.of(set.token())));
    }

    private synchronized LiveParty open(Seats seats, Scoring scoring, int rounds, OptionalLong set) {
        left().stream().filter(party -> !party.isWorthKeeping()).forEach(party -> end(party.token()));
        Match match = new Match(Tokens.fresh(), scoring, 0, rounds);
        Party party = new Party(Tokens.fresh(), Room.fresh(new SecureRandom()), seats, match, Phase.LOBBY, set);
        return host(new LiveParty(PartyState.of(party, List.of()), context));
    }

    /** The party that is being hosted, and then those that no running copy has, the latest first. */
    @Blocking
    public List<Party> unfinished() {
        return Stream.concat(
                        current().stream().map(party -> party.state().party()),
                        left().stream().filter(Party::isWorthKeeping))
                .toList();
    }

    /** Takes up a party, with its round paused. Gives nothing if it has ended, or another copy has it. */
    @Blocking
    public synchronized Optional<LiveParty> resume(long token) {
        return hosting(token).or(() -> claim(token).map(this::restore).map(this::host));
    }

    /** Ends a party, whether or not it is being hosted. Its finished rounds stay in the history. */
    @Blocking
    public synchronized Undo end(long token) {
        return hosting(token)
                .or(() -> claim(token).map(this::restore))
                .map(LiveParty::end)
                .orElse(Undo.NOTHING);
    }

    /** Starts taking in a finished round's words from paper. A round from before there were parties may need seats. */
    public Tally tally(Round round) {
        Round seated = round.participants().isEmpty()
                ? round.withParticipants(
                        pencils().all().stream().map(Seat::participant).toList())
                : round;
        return new Tally(seated, saver, tallied -> {
            rounds.correct(tallied);
            current().ifPresent(party -> party.corrected(tallied));
        });
    }

    /** Seats for those who last played with a pencil, or else for two with no names. */
    public Seats pencils() {
        List<String> last = settings.get(Settings.PENCIL_NAMES);
        Seats seats = Seats.NONE;
        for (String name : last.isEmpty() ? List.of("", "") : last) {
            seats = seats.withGuest(name, Input.PENCIL, "");
        }
        return seats;
    }

    /** Stops hosting. A match that is under way is kept, to be continued. */
    @Blocking
    public synchronized void close() {
        current().ifPresent(LiveParty::suspend);
    }

    /** The stored parties that no running copy is hosting. */
    private List<Party> left() {
        return storage.callOr(
                List.of(),
                transaction -> transaction.parties().all().stream()
                        .filter(party -> hosting(party.token()).isEmpty()
                                && transaction.claims().isFree(party.token()))
                        .toList());
    }

    private Optional<LiveParty> hosting(long token) {
        return current().filter(party -> party.state().party().token() == token);
    }

    private LiveParty host(LiveParty party) {
        close();
        hosted = party;
        return party;
    }

    private Optional<Party> claim(long token) {
        return storage.call(transaction -> transaction.parties().all().stream()
                .filter(party -> party.token() == token && transaction.claims().claim(token))
                .findFirst());
    }

    /** A party and its rounds are saved one after the other, so where they disagree the rounds are believed. */
    private LiveParty restore(Party stored) {
        Party party = stored.room().code().isEmpty()
                ? stored.withRoom(Room.fresh(new SecureRandom())).withSeats(pencils())
                : stored;
        Match match = party.match();
        List<Round> played = storage.rounds(
                settings.familyFilter(),
                transaction -> transaction.rounds().findAll(transaction.rounds().ofMatch(match.token())));
        if (played.isEmpty()) {
            Match fresh = new Match(match.token(), match.scoring(), 0, match.rounds());
            return new LiveParty(PartyState.of(party.withMatch(fresh).in(Phase.LOBBY), List.of()), context);
        }
        Round latest = played.getLast();
        PartyState state = PartyState.of(
                party.withMatch(latest.mode().partOf().orElseThrow()),
                played.stream().limit(played.size() - 1L).map(Reveal::of).toList());
        Optional<LiveRound> unfinished = rounds.resume(latest.token());
        boolean shown = party.phase() == Phase.REVEAL || party.phase() == Phase.RESULT;
        Phase afterwards = shown ? party.phase() : LiveParty.phaseAfter(latest);
        LiveParty live = new LiveParty(state.in(unfinished.isPresent() ? Phase.PAUSED : afterwards, latest), context);
        unfinished.ifPresent(live::takeUp);
        return live;
    }
}
