package wordtray.party.server;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.api.exceptions.WebSocketException;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.round.Ruling;
import wordtray.core.round.Ticker;
import wordtray.lexicon.input.InputException;
import wordtray.party.protocol.FromPhone;
import wordtray.party.protocol.SeatViews;
import wordtray.party.protocol.ToPhone;
import wordtray.service.party.Guests;
import wordtray.service.party.PartyState;

/** One browser's WebSocket. Its first message asks for a seat, and anything that breaks the protocol ends it. */
public final class Phone implements Session.Listener.AutoDemanding {
    /** Why a connection is ended, beside the party's own reasons. */
    private enum Ending {
        WAIT,
        BAD_MESSAGE,
        TOO_FAST,
        NO_SEAT,
        DENIED,
        LEFT,
        ELSEWHERE,
        ENDED
    }

    private static final System.Logger LOG = System.getLogger(Phone.class.getName());

    private final Phones phones;
    private final Guests guests;
    private final SeatViews views;
    private final InetAddress from;
    private final RateLimit rate;
    private volatile @Nullable Session session;
    private volatile @Nullable Seat seat;
    /** The token that will open a seat if the host agrees, while they are being asked. */
    private volatile @Nullable String awaited;

    private volatile boolean ended;
    private ToPhone.@Nullable View shown;

    Phone(Phones phones, SeatViews views, InetAddress from, Ticker ticker) {
        this.views = views;
        this.phones = phones;
        this.guests = phones.guests;
        this.from = from;
        this.rate = new RateLimit(Limits.MESSAGE_BURST, Limits.MESSAGE_GAP, ticker);
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
    }

    @Override
    public void onWebSocketText(String text) {
        if (!ended && keepsPace()) {
            phones.wire.read(text).ifPresentOrElse(this::answer, () -> end(Ending.BAD_MESSAGE));
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        callback.succeed();
        end(Ending.BAD_MESSAGE);
    }

    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        if (keepsPace()) {
            requireNonNull(session).sendPong(payload, Callback.NOOP);
        }
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        ended = true;
        // Anything else is a lost connection, or a guest who broke the protocol.
        if (cause instanceof RuntimeException && !(cause instanceof WebSocketException)) {
            LOG.log(System.Logger.Level.ERROR, "A phone's message met a fault", cause);
        }
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        ended = true;
        Optional.ofNullable(seat).ifPresent(own -> phones.leave(own, this));
        Optional.ofNullable(awaited).ifPresent(token -> phones.stopWaiting(token));
        callback.succeed();
    }

    /** Takes the seat that was asked for, or ends, if the host has answered. */
    synchronized void hearAnswer() {
        String token = awaited;
        if (token != null && !guests.isWaiting(token)) {
            awaited = null;
            phones.stopWaiting(token);
            guests.seatOf(token).ifPresentOrElse(this::sit, () -> end(Ending.DENIED));
        }
    }

    /** Sends the seat's view if it has changed. One at a time, so that no view overtakes a later one. */
    synchronized void update() {
        PartyState state = guests.state();
        Optional<Seat> own = guests.seatOf(requireNonNull(seat).token());
        if (own.isEmpty() || state.phase() == Phase.ENDED) {
            end(own.isEmpty() ? Ending.NO_SEAT : Ending.ENDED);
            return;
        }
        List<Ruling> rulings = state.phase().isInPlay() ? guests.rulings(own.get()) : List.of();
        ToPhone.View view = views.view(state, own.get(), rulings);
        if (!view.equals(shown)) {
            shown = view;
            sendClock();
            send(view);
        }
    }

    private boolean keepsPace() {
        if (rate.isSpent()) {
            end(Ending.TOO_FAST);
            return false;
        }
        rate.take();
        return true;
    }

    private void answer(FromPhone message) {
        Seat own = seat;
        if (own == null) {
            greet(message);
        } else if (guests.seatOf(own.token()).isPresent()) {
            obey(guests.seatOf(own.token()).orElse(own), message);
        }
    }

    private void obey(Seat own, FromPhone message) {
        switch (message) {
            case FromPhone.Typed typed -> judge(own, typed.round(), typed.id(), _ -> typed(typed.text()));
            case FromPhone.Traced traced ->
                judge(own, traced.round(), traced.id(), board -> traced(traced.path(), board));
            case FromPhone.Define(String word) ->
                guests.define(word).ifPresent(found -> send(views.meaning(word, found)));
            case FromPhone.Ping _ -> sendClock();
            case FromPhone.Rename(String name) -> rename(own, name);
            case FromPhone.Done(String round) -> inRound(round).ifPresent(now -> guests.handIn(own, now.token()));
            case FromPhone.Leave _ -> {
                end(Ending.LEFT);
                guests.leave(own);
            }
            case FromPhone.Join _, FromPhone.Reclaim _, FromPhone.Resume _ -> end(Ending.BAD_MESSAGE);
        }
    }

    private void rename(Seat own, String name) {
        try {
            guests.rename(own, name);
        } catch (InputException problem) {
            send(new ToPhone.Notice(views.messages().problems().describe(problem)));
        }
    }

    private Optional<Round> inRound(String roundId) {
        return guests.state().round().filter(now -> Long.toString(now.token()).equals(roundId));
    }

    private void greet(FromPhone message) {
        if (awaited != null) {
            // The answer to a ping keeps the connection open.
            send(new ToPhone.Waiting());
            return;
        }
        switch (message) {
            case FromPhone.Join(String code, String name) -> knock(code, () -> guests.join(code, name));
            case FromPhone.Reclaim(String code, String name) -> knock(code, () -> guests.reclaim(code, name));
            case FromPhone.Resume(String token) ->
                guests.seatOf(token).ifPresentOrElse(this::sit, () -> end(Ending.NO_SEAT));
            default -> end(Ending.BAD_MESSAGE);
        }
    }

    private void knock(String code, Supplier<Guests.Admission> asking) {
        try {
            phones.door
                    .knock(from, code, asking)
                    .ifPresentOrElse(
                            admission -> {
                                switch (admission) {
                                    case Guests.Admission.Seated(Seat given) -> sit(given);
                                    case Guests.Admission.Waiting(String token) -> await(token);
                                    case Guests.Admission.Refused(Guests.Refusal why) -> end(why);
                                }
                            },
                            () -> end(Ending.WAIT));
        } catch (InputException problem) {
            end("bad_name", views.messages().problems().describe(problem));
        }
    }

    private void await(String token) {
        awaited = token;
        send(new ToPhone.Waiting());
        phones.startWaiting(token, this);
        hearAnswer();
    }

    private void sit(Seat given) {
        seat = given;
        send(new ToPhone.Seated(given.token()));
        phones.arrive(given, this).ifPresent(earlier -> earlier.end(Ending.ELSEWHERE));
        update();
    }

    private void judge(Seat own, String roundId, int id, Function<Board, Optional<Attempt>> read) {
        Optional<Round> round = inRound(roundId);
        if (round.isEmpty()) {
            send(new ToPhone.Verdict(id, List.of()));
            return;
        }
        Game game = round.get().game();
        read.apply(game.solved().board())
                .ifPresentOrElse(
                        attempt -> send(
                                new ToPhone.Verdict(id, views.words(guests.enter(own, attempt), round.get(), own))),
                        () -> end(Ending.BAD_MESSAGE));
    }

    private static Optional<Attempt> typed(String text) {
        return text.isBlank() || text.length() > Limits.WORD_CHARACTERS
                ? Optional.empty()
                : Optional.of(new Attempt.Typed(text));
    }

    private static Optional<Attempt> traced(List<Integer> path, Board board) {
        List<Cell> cells = board.cells();
        Trace trace = Trace.EMPTY;
        for (int die : path) {
            if (die < 0 || die >= cells.size() || !trace.canReach(cells.get(die))) {
                return Optional.empty();
            }
            trace = trace.then(cells.get(die));
        }
        return trace.isEmpty() ? Optional.empty() : Optional.of(new Attempt.Traced(trace));
    }

    private void sendClock() {
        send(new ToPhone.Clock(guests.timeLeft().toMillis()));
    }

    private void send(ToPhone message) {
        Session open = requireNonNull(session);
        open.sendText(phones.wire.write(message), Callback.from(() -> {}, _ -> open.disconnect()));
    }

    private void end(Enum<?> why) {
        end(why.name().toLowerCase(Locale.ROOT), views.messages().get("refused." + why, Seats.MOST));
    }

    private void end(String why, String text) {
        if (!ended) {
            ended = true;
            send(new ToPhone.Refused(why, text));
            requireNonNull(session).close(StatusCode.POLICY_VIOLATION, why, Callback.NOOP);
        }
    }
}
