package wordtray.service.party;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Match;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Scoring;
import wordtray.core.game.BoardSet;
import wordtray.core.history.PlayedRound;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.core.party.Seats;
import wordtray.core.round.Ticker;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;
import wordtray.service.round.RoundService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredParties;
import wordtray.service.storage.Tokens;

/** Opens, continues and ends parties. A running copy hosts one at a time. */
public final class PartyService {
    private final Storage storage;
    private final SettingsService settings;
    private final RoundService rounds;
    private final LiveParty.Context context;
    private volatile @Nullable LiveParty hosted;

    public PartyService(
            Storage storage,
            SettingsService settings,
            DealService dealing,
            RoundService rounds,
            Clock clock,
            Ticker ticker) {
        this.storage = storage;
        this.settings = settings;
        this.rounds = rounds;
        this.context = new LiveParty.Context(rounds, dealing, new PartyWriter(storage, settings, clock), ticker);
    }

    public Optional<LiveParty> current() {
        return Optional.ofNullable(hosted).filter(party -> !party.isClosed());
    }

    /** Slow. Opens a lobby, in place of any party that is being hosted. It may start with {@link #pencils}. */
    public LiveParty open(boolean withPencils) {
        return open(
                withPencils ? pencils() : Seats.NONE,
                settings.get(Settings.SCORING),
                settings.get(Settings.ROUNDS),
                OptionalLong.empty());
    }

    /** Slow. The same for a set that has been saved. Everyone should find its targets, so shared words count. */
    public LiveParty open(BoardSet set) {
        return open(Seats.NONE, Scoring.EVERY_WORD, set.boards().size(), OptionalLong.of(set.token()));
    }

    private synchronized LiveParty open(Seats seats, Scoring scoring, int rounds, OptionalLong set) {
        left().stream().filter(party -> !party.isWorthKeeping()).forEach(party -> end(party.token()));
        Match match = new Match(Tokens.fresh(), scoring, 0, rounds);
        Party party = new Party(Tokens.fresh(), Room.fresh(new SecureRandom()), seats, match, Phase.LOBBY, set);
        return host(new LiveParty(PartyState.of(party, Map.of()), context));
    }

    /** Slow. The party that is being hosted, and then those that no running copy has, the latest first. */
    public List<Party> unfinished() {
        return Stream.concat(
                        current().stream().map(party -> party.state().party()),
                        left().stream().filter(Party::isWorthKeeping))
                .toList();
    }

    /** Slow. Takes up a party, with its round paused. Gives nothing if it has ended, or another copy has it. */
    public synchronized Optional<LiveParty> resume(long token) {
        return hosting(token).or(() -> claim(token).map(this::restore).map(this::host));
    }

    /** Slow. Ends a party, whether or not it is being hosted. Its finished rounds stay in the history. */
    public synchronized Undo end(long token) {
        return hosting(token)
                .or(() -> claim(token).map(this::restore))
                .map(LiveParty::end)
                .orElse(Undo.NOTHING);
    }

    /** Keeps a finished round with the words that have been typed in from paper. */
    public PlayedRound tally(PlayedRound round, List<Opponent> players) {
        PlayedRound tallied = rounds.correct(round.withGame(round.game().withOpponents(players)));
        current().ifPresent(party -> party.corrected(tallied));
        return tallied;
    }

    /** Who last played with a pencil, or else two players with no names. */
    public Seats pencils() {
        List<Contestant> last = settings.get(Settings.PENCIL_PLAYERS);
        List<Contestant> unnamed = List.of(new Contestant.Unnamed(1), new Contestant.Unnamed(2));
        Seats seats = Seats.NONE;
        for (Contestant who : last.isEmpty() ? unnamed : last) {
            seats = seats.with(who, Input.PENCIL, "");
        }
        return seats;
    }

    /** Slow. Stops hosting. A match that is under way is kept, to be continued. */
    public synchronized void close() {
        current().ifPresent(LiveParty::putBy);
    }

    /** The stored parties that no running copy is hosting. */
    private List<Party> left() {
        return storage.callOr(
                List.of(),
                transaction -> StoredParties.all(transaction).stream()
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
        return storage.call(transaction -> StoredParties.all(transaction).stream()
                .filter(party -> party.token() == token && transaction.claims().claim(token))
                .findFirst());
    }

    /** A party and its rounds are saved one after the other, so where they disagree the rounds are believed. */
    private LiveParty restore(Party stored) {
        Party party = stored.room().code().isEmpty()
                ? stored.withRoom(Room.fresh(new SecureRandom())).withSeats(pencils())
                : stored;
        Match match = party.match();
        List<PlayedRound> played = storage.rounds(
                settings.familyFilter(),
                transaction -> transaction.rounds().findAll(transaction.rounds().ofMatch(match.token())));
        if (played.isEmpty()) {
            Match fresh = new Match(match.token(), match.scoring(), 0, match.rounds());
            return new LiveParty(PartyState.of(party.withMatch(fresh).in(Phase.LOBBY), Map.of()), context);
        }
        PlayedRound latest = played.getLast();
        PartyState state = PartyState.of(
                party.withMatch(latest.mode().partOf().orElseThrow()),
                played.stream()
                        .limit(played.size() - 1L)
                        .collect(Collectors.toMap(PlayedRound::token, PlayedRound::scoreline)));
        Optional<LiveRound> unfinished = rounds.resume(latest.token());
        boolean shown = party.phase() == Phase.REVEAL || party.phase() == Phase.RESULT;
        Phase afterwards = shown ? party.phase() : LiveParty.phaseAfter(latest);
        LiveParty live = new LiveParty(state.in(unfinished.isPresent() ? Phase.PAUSED : afterwards, latest), context);
        unfinished.ifPresent(live::takeUp);
        return live;
    }
}
