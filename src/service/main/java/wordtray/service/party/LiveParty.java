package wordtray.service.party;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wordtray.core.contest.Input;
import wordtray.core.contest.Match;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Scoring;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyRound;
import wordtray.core.mode.SetRound;
import wordtray.core.party.Attempt;
import wordtray.core.party.Contest;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.round.Round;
import wordtray.core.round.Ruling;
import wordtray.core.round.Ticker;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;
import wordtray.service.round.RoundService;
import wordtray.service.storage.StoredNames;
import wordtray.service.storage.Tokens;

/**
 * A party that is being hosted, and its one owner. It judges every word, keeps the time and saves itself, whoever is
 * showing it. Safe to share between threads. A command that does not suit the phase does nothing.
 */
public final class LiveParty {
    /** The clock starts after this long, unless the dice are seen to settle sooner. */
    public static final Duration SHAKE = Duration.ofSeconds(3);

    /** What a party draws on. */
    record Context(RoundService rounds, DealService dealing, PartyWriter writer, Ticker ticker) {}

    /** A round whose time is not yet up. The live round has its clock, and saves it. */
    private record Play(LiveRound round, Contest contest, long shakenAt) {
        /** The round, with everyone's words up to date. */
        LiveRound current() {
            round.seat(contest.players());
            return round;
        }
    }

    private final Context context;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile PartyState state;
    private volatile Predicate<String> screen;
    private volatile boolean closed;
    private @Nullable Play play;

    /** Slow. */
    LiveParty(PartyState start, Context context) {
        this.state = start;
        this.context = context;
        this.screen = context.dealing().screen();
    }

    /** It never waits. */
    public PartyState state() {
        return state;
    }

    /** Whether it has been ended, or put by until another day. */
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
            play.contest().seat(seats);
            next = next.in(state.phase(), play.current().snapshot());
        }
        publish(next);
    }

    /** Takes a seat away. Undoing brings it back, with the words that it had in this round. */
    public synchronized Undo remove(Seat seat) {
        Optional<PlayedRound> round =
                Optional.ofNullable(play).map(now -> now.current().snapshot());
        Optional<Seat> removed = state.party().seats().find(seat.number());
        changeSeats(seats -> seats.without(seat.number()));
        return () -> removed.ifPresent(old -> putBack(old, round));
    }

    /** A name holds a match's points together, so it changes only in the lobby. An empty one leaves a number. */
    public synchronized void rename(int seat, PlayerName name) {
        if (state.phase() == Phase.LOBBY) {
            changeSeats(seats -> seats.renamed(seat, StoredNames.person(name.text())));
        }
    }

    /** Plans a new match, before one has begun or after one has been won. */
    public synchronized void plan(Scoring scoring, int rounds) {
        if (!state.party().isUnderWay()) {
            publish(state.before(new Match(Tokens.fresh(), scoring, 0, rounds)));
        }
    }

    /** Slow. Takes up a change of language or of the family filter. */
    public void refreshScreen() {
        screen = context.dealing().screen();
    }

    /**
     * Slow. Deals the match's next round, and starts to shake. From then on, call {@link #tick} several times a second.
     *
     * @param board the mode that gives the board, if it is not to be a fresh shake or the set's next
     */
    public void shake(Optional<Mode> board) {
        Party party = state.party();
        if (party.canShake()) {
            List<Opponent> players =
                    party.seats().all().stream().map(Seat::player).toList();
            Match next = party.match().next();
            Optional<Mode> given = board.or(() -> party.set().stream()
                    .<Mode>mapToObj(set -> new SetRound(set, next.round()))
                    .findFirst());
            PlayedRound dealt = context.rounds().deal(new PartyRound(next, players, given));
            refreshScreen();
            begin(dealt, party.match());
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
            play.round().resume();
            publish(state.in(Phase.RUNNING, play.current().snapshot()));
        }
    }

    public synchronized void pause() {
        if (play != null && state.phase() != Phase.PAUSED) {
            play.current().pause();
            publish(state.in(Phase.PAUSED, play.round().snapshot()));
            tick();
        }
    }

    /** Notices the passing of time, which may start the clock or end the round. Slow when it ends it. */
    public synchronized void tick() {
        if (play == null) {
            return;
        }
        play.current().tick();
        if (play.round().state() == Round.State.OVER) {
            finish();
        } else if (context.ticker().nanos() - play.shakenAt() >= SHAKE.toNanos()) {
            settle();
        }
    }

    /** Slow. Ends the round now. */
    public synchronized void finish() {
        if (play != null) {
            PlayedRound played = play.current().finish();
            play = null;
            publish(state.in(phaseAfter(played), played));
        }
    }

    /** Slow. Goes on from the tally to the reveal, or from the reveal to the result. */
    public synchronized void advanceFrom(Phase phase) {
        if (state.phase() == phase && phase == Phase.TALLY) {
            publish(state.in(Phase.REVEAL, state.round().orElseThrow()));
        } else if (state.phase() == phase && phase == Phase.REVEAL) {
            publish(state.with(state.party().in(Phase.RESULT)));
        }
    }

    /** Slow. Lets a disputed word count in the round that was just played, or takes that back. */
    public synchronized void allow(String word, boolean allowed) {
        state.reveal()
                .filter(reveal ->
                        reveal.disputed().stream().map(Reveal.Dispute::word).anyMatch(word::equals))
                .map(Reveal::round)
                .ifPresent(round -> corrected(
                        context.rounds().correct(round.withGame(round.game().allowing(word, allowed)))));
    }

    public synchronized Duration elapsed() {
        return play == null
                ? state.round().map(PlayedRound::elapsed).orElse(Duration.ZERO)
                : play.round().elapsed();
    }

    /** Judges a seat's attempt. There are no rulings unless the clock is running. */
    public synchronized List<Ruling> enter(Seat seat, Attempt attempt) {
        return play == null || play.round().state() != Round.State.RUNNING
                ? List.of()
                : play.contest().enter(seat.who(), attempt, play.round().elapsed(), screen);
    }

    /** A seat's good words and disputed ones in the round that is being played. */
    public synchronized List<Ruling> rulings(Seat seat) {
        return play == null
                ? List.of()
                : play.contest().rulings(seat.who(), play.round().elapsed());
    }

    boolean mayShow(String name) {
        return screen.test(name);
    }

    synchronized void setConnected(String seat, boolean inTouch) {
        publish(state.withConnection(seat, inTouch));
    }

    /** Takes up a round whose time is not yet up. */
    synchronized void takeUp(LiveRound round) {
        Contest contest = new Contest(round.game().puzzle(), round.game().opponents());
        contest.seat(state.party().seats());
        round.seat(contest.players());
        play = new Play(round, contest, context.ticker().nanos());
    }

    synchronized void corrected(PlayedRound round) {
        publish(state.corrected(round));
    }

    /**
     * Slow. A round in which anyone has a word goes to the history. Undoing stores the party and its round as they
     * were,
     * to be continued.
     */
    synchronized Undo end() {
        pause();
        Party before = state.party();
        Optional<PlayedRound> cutShort =
                Optional.ofNullable(play).map(now -> now.current().snapshot());
        if (play != null) {
            LiveRound round = play.current();
            if (round.game().opponents().stream()
                    .anyMatch(player ->
                            player.input() != Input.COMPUTER && !player.finds().isEmpty())) {
                round.finish();
            } else {
                context.rounds().discard(round.snapshot().token());
            }
            play = null;
        }
        close(state.with(state.party().in(Phase.ENDED)));
        return () -> {
            cutShort.ifPresent(context.rounds()::reopen);
            context.writer().release(before);
        };
    }

    /** Slow. Stops hosting. A match that is under way is kept, to be continued. */
    synchronized void putBy() {
        pause();
        if (!state.party().isUnderWay()) {
            end();
        } else if (play != null) {
            context.rounds().putBy(play.current());
            play = null;
        }
        close(state);
    }

    static Phase phaseAfter(PlayedRound round) {
        return round.game().opponents().stream().anyMatch(player -> player.input() == Input.PENCIL)
                ? Phase.TALLY
                : Phase.REVEAL;
    }

    /** The round is the one that was being played, as it stood when the seat was removed. */
    private synchronized void putBack(Seat seat, Optional<PlayedRound> round) {
        Play now = play;
        round
                .filter(then ->
                        now != null && then.token() == now.round().snapshot().token())
                .stream()
                .flatMap(then -> then.game().opponents().stream())
                .filter(player -> player.who().equals(seat.who()))
                .forEach(player -> requireNonNull(now).contest().putBack(player));
        changeSeats(seats -> seats.withAgain(seat));
    }

    /** The party may have moved on while the round was being dealt. */
    private synchronized void begin(PlayedRound dealt, Match after) {
        if (!closed && state.party().canShake() && state.party().match().equals(after)) {
            LiveRound round = context.rounds().start(dealt);
            takeUp(round);
            context.writer().rememberPencils(state.party().seats());
            publish(state.before(after.next()).in(Phase.SHAKING, round.snapshot()));
        }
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
