package wordtray.service.party;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wordtray.core.game.BoardSet;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.mode.SetMode;
import wordtray.core.party.Attempt;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Ruling;
import wordtray.core.round.Ticker;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.core.threads.Blocking;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;
import wordtray.service.round.Metronome;
import wordtray.service.round.RoundService;
import wordtray.service.storage.Tokens;

/**
 * A party that is being hosted, and its one owner. It judges every word, keeps the time and saves itself, whoever is
 * showing it. Safe to share between threads. A command that does not suit the phase does nothing.
 */
public final class LiveParty {
    /** The clock starts after this long, unless the dice are seen to settle sooner. */
    public static final Duration SHAKE = Duration.ofSeconds(3);

    /** What a party draws on. */
    record Context(RoundService rounds, DealService dealing, PartyWriter writer, Ticker ticker, Metronome metronome) {}

    private final Context context;
    private final Doorkeeper door = new Doorkeeper(this);
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile PartyState state;
    private volatile Predicate<String> textFilter;
    private volatile boolean closed;
    private @Nullable RoundInPlay play;
    private Runnable stopBeat = () -> {};

    @Blocking
    LiveParty(PartyState start, Context context) {
        this.state = start;
        this.context = context;
        this.textFilter = filterFor(start.round());
    }

    /** It never waits. */
    public PartyState state() {
        return state;
    }

    /** Whether it has been ended, or suspended until another day. */
    public boolean isClosed() {
        return closed;
    }

    /** Tells of each new state, from any thread, until the result is run. The listener must not wait for anything. */
    public Runnable onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public synchronized void changeRoom(UnaryOperator<Room> change) {
        publish(state.with(state.party().withRoom(change.apply(state.party().room()))));
    }

    /** Whoever is added while a round is played joins it, and whoever is removed takes their words away. */
    public synchronized void changeSeats(UnaryOperator<Seats> change) {
        Seats seats = change.apply(state.party().seats());
        PartyState next = state.with(state.party().withSeats(seats));
        if (play != null) {
            play.referee.seat(seats);
            next = next.in(state.phase(), play.current().snapshot());
        }
        publish(next);
    }

    public Doorkeeper door() {
        return door;
    }

    /** Plans a new match, before one has begun or after one has been won. */
    public synchronized void plan(Scoring scoring, int rounds) {
        if (!state.party().isUnderWay()) {
            publish(state.before(new Match(Tokens.fresh(), scoring, 0, rounds)));
        }
    }

    /** Takes up a change of language or of the family filter. */
    @Blocking
    public void refreshFilter() {
        textFilter = filterFor(state.round());
    }

    /**
     * Deals the match's next round, unless the party is not ready for one. Nothing changes until it is shaken.
     *
     * @param board the mode that gives the board, if it is not to be a fresh shake or the set's next
     */
    @Blocking
    public Optional<Round> deal(Optional<Mode> board) {
        Party party = state.party();
        if (!party.canShake()) {
            return Optional.empty();
        }
        List<Participant> players =
                party.seats().all().stream().map(Seat::participant).toList();
        Match next = party.match().next();
        Optional<Mode> given = board.or(() -> party.set().stream()
                .<Mode>mapToObj(set -> new SetMode(set, next.round()))
                .findFirst());
        Round dealt = context.rounds().deal(new PartyMode(next, players, state.round(), given));
        textFilter = filterFor(Optional.of(dealt));
        return Optional.of(dealt);
    }

    /** Starts to shake a round that has been dealt, unless the party has moved on meanwhile. */
    public synchronized void shake(Round dealt) {
        Party party = state.party();
        if (!closed
                && party.canShake()
                && dealt.mode().partOf().equals(Optional.of(party.match().next()))) {
            LiveRound round = context.rounds().start(dealt);
            takeUp(round);
            context.writer().rememberPencils(party.seats());
            publish(state.before(party.match().next()).in(Phase.SHAKING, round.snapshot()));
        }
    }

    /** The dice are seen to be still, so the clock need not wait. */
    public synchronized void settle() {
        if (state.phase() == Phase.SHAKING) {
            resume();
        }
    }

    public synchronized void resume() {
        if (play != null && state.phase() != Phase.RUNNING) {
            play.round.resume();
            publish(state.in(Phase.RUNNING, play.current().snapshot()));
        }
    }

    public synchronized void pause() {
        if (play != null && play.round.state() == RoundRunner.State.OVER) {
            finish();
        } else if (play != null && state.phase() != Phase.PAUSED) {
            play.current().pause();
            publish(state.in(Phase.PAUSED, play.round.snapshot()));
            tick();
        }
    }

    /** Notices the passing of time, which may start the clock or end the round. */
    private synchronized void tick() {
        if (play == null) {
            return;
        }
        play.current().tick();
        if (play.round.state() == RoundRunner.State.OVER) {
            if (state.phase() != Phase.RUNNING
                    || play.isGathered(state.seats(), context.ticker().nanos())) {
                finish();
            }
        } else if (context.ticker().nanos() - play.shakenAt >= SHAKE.toNanos()) {
            settle();
        }
    }

    /** Ends the round now. */
    @Blocking
    public synchronized void finish() {
        if (play != null) {
            Round stored = play.current().finish();
            Round played = stored.withParticipants(play.referee.participants()).ended();
            if (!played.participants().equals(stored.participants())) {
                context.rounds().correct(played);
            }
            endPlay();
            publish(state.in(phaseAfter(played), played));
        }
    }

    /** Goes on from the tally to the reveal, or from the reveal to the result. */
    @Blocking
    public synchronized void advanceFrom(Phase phase) {
        if (state.phase() == phase && phase == Phase.TALLY) {
            publish(state.in(Phase.REVEAL, state.round().orElseThrow()));
        } else if (state.phase() == phase && phase == Phase.REVEAL) {
            publish(state.with(state.party().in(Phase.RESULT)));
        }
    }

    /** Lets a disputed word count in the round that was just played, or takes that back. */
    @Blocking
    public synchronized void allow(String word, boolean allowed) {
        state.reveal()
                .filter(reveal ->
                        reveal.disputed().stream().map(Reveal.Dispute::word).anyMatch(word::equals))
                .map(Reveal::round)
                .map(round -> round.allowing(word, allowed))
                .ifPresent(round -> {
                    context.rounds().correct(round);
                    corrected(round);
                });
    }

    public synchronized Duration elapsed() {
        return play == null ? state.round().map(Round::elapsed).orElse(Duration.ZERO) : play.round.elapsed();
    }

    /** Judges a seat's attempt. There are no rulings unless the clock is running, or a phone is handing in late. */
    public synchronized List<Ruling> enter(Seat seat, Attempt attempt) {
        return play == null ? List.of() : play.enter(seat, attempt, textFilter);
    }

    /** A seat's good words and disputed ones in the round that is being played. */
    public synchronized List<Ruling> rulings(Seat seat) {
        return play == null ? List.of() : play.referee.rulings(seat.id(), play.round.elapsed());
    }

    /** Ends any round that is being played, and plans a lesson on a set for the same seats. */
    @Blocking
    synchronized void turnTo(BoardSet set) {
        finish();
        Scoring last = state.party().match().scoring();
        PartyState next = state.before(new Match(
                Tokens.fresh(),
                last.isLesson() ? last : Scoring.CLASS,
                0,
                set.boards().size()));
        publish(next.with(next.party().onSet(set.token())));
        refreshFilter();
    }

    /** A phone's clock has run out, and it has handed in every word. */
    synchronized void handIn(Seat seat, long round) {
        if (play != null) {
            play.handIn(seat, round);
        }
    }

    synchronized Optional<Round> roundInPlay() {
        return Optional.ofNullable(play).map(now -> now.current().snapshot());
    }

    synchronized void changeRequests(UnaryOperator<List<Request>> change) {
        List<Request> requests = change.apply(state.requests());
        if (!requests.equals(state.requests())) {
            publish(state.withRequests(requests));
        }
    }

    boolean mayShow(String name) {
        return textFilter.test(name);
    }

    synchronized void setConnected(String seat, boolean inTouch) {
        publish(state.withConnection(seat, inTouch));
    }

    /** Takes up a round whose time is not yet up. */
    synchronized void takeUp(LiveRound round) {
        play = new RoundInPlay(round, state.party().seats(), context.ticker().nanos());
        stopBeat = context.metronome().start(this::tick);
    }

    synchronized void corrected(Round round) {
        publish(state.corrected(round));
    }

    /**
     * A round in which anyone has a word goes to the history. Undoing stores the party and its round as they
     * were,
     * to be continued.
     */
    @Blocking
    synchronized Undo end() {
        pause();
        Party before = state.party();
        Optional<Round> cutShort = roundInPlay();
        if (play != null) {
            LiveRound round = play.current();
            if (round.snapshot().participants().stream()
                    .anyMatch(player -> player.input() != Input.COMPUTER
                            && !player.entries().isEmpty())) {
                round.finish();
            } else {
                context.rounds().discard(round.snapshot().token());
            }
            endPlay();
        }
        close(state.with(state.party().in(Phase.ENDED)));
        return () -> {
            cutShort.ifPresent(context.rounds()::reopen);
            context.writer().release(before);
        };
    }

    /** Stops hosting. A match that is under way is kept, to be continued. */
    @Blocking
    synchronized void suspend() {
        pause();
        if (!state.party().isUnderWay()) {
            end();
        } else if (play != null) {
            context.rounds().release(play.current());
            endPlay();
        }
        close(state);
    }

    static Phase phaseAfter(Round round) {
        return round.participants().stream().anyMatch(player -> player.input() == Input.PENCIL)
                ? Phase.TALLY
                : Phase.REVEAL;
    }

    /** The round is the one that was being played, as it stood when the seat was removed. */
    synchronized void putBack(Seat seat, Optional<Round> round) {
        RoundInPlay now = play;
        round.filter(then -> now != null && then.token() == now.round.snapshot().token()).stream()
                .flatMap(then -> then.participants().stream())
                .filter(player -> player.who().is(seat.id()))
                .forEach(player -> requireNonNull(now).referee.putBack(player));
        changeSeats(seats -> seats.with(seat));
    }

    private Predicate<String> filterFor(Optional<Round> round) {
        return context.dealing()
                .textFilter(
                        state.party().set(), round.map(played -> played.game().language()));
    }

    private void endPlay() {
        stopBeat.run();
        play = null;
    }

    private void close(PartyState last) {
        if (!closed) {
            state = last;
            closed = true;
            context.writer().release(last.party());
            listeners.forEach(Runnable::run);
        }
    }

    private void publish(PartyState next) {
        if (!closed) {
            if (!next.party().equals(state.party())) {
                context.writer().save(next.party());
            }
            state = next;
            listeners.forEach(Runnable::run);
        }
    }
}
