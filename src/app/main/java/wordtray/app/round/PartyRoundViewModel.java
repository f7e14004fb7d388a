package wordtray.app.round;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.WordBuilder;
import wordtray.app.party.PartyViewModel;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.players.Input;
import wordtray.core.players.ParticipantId;
import wordtray.core.round.Allowance;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Scoring;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/** A party's round on the big screen. It shows how many words each player has, and never which. */
public final class PartyRoundViewModel {
    private record Reading(Duration elapsed, Map<ParticipantId, Long> words) {}

    private final ReadOnlyObjectWrapper<Reading> reading = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final BooleanProperty asking = new SimpleBooleanProperty();
    private final AtomicBoolean ticking = new AtomicBoolean();
    private final ObservableValue<Phase> phase;
    private final ObservableValue<Boolean> paused;
    private final Optional<Seat> keyboard;
    private final WordBuilder builder;
    private final Game game;
    private final PartyViewModel party;
    private final Tasks tasks;
    private final Messages messages;

    /** Call {@link #tick} several times a second. */
    public PartyRoundViewModel(PartyViewModel party, Tasks tasks, Messages messages) {
        Round round = party.state().round().orElseThrow();
        this.party = party;
        this.tasks = tasks;
        this.messages = messages;
        this.game = round.game();
        this.phase = party.stateProperty().map(PartyState::phase);
        this.paused = phase.map(now -> now == Phase.PAUSED);
        this.keyboard = party.state().seats().stream()
                .filter(seat -> seat.input() == Input.KEYBOARD)
                .findFirst();
        this.builder = new WordBuilder(game.solved(), game.targets(), new Words());
        reading.set(new Reading(round.elapsed(), Map.of()));
    }

    public Game game() {
        return game;
    }

    @Bound
    public String title() {
        return party.title();
    }

    @Bound
    public String details() {
        return messages.get(
                "party.details",
                messages.games().details(game.kind()),
                messages.results().scoring(party.state().party().match().scoring()));
    }

    public ObservableValue<PartyState> state() {
        return party.stateProperty();
    }

    /** Those whose counts the room sees. Where a class plays as one, no pupil is shown up. */
    public ObservableValue<List<Seat>> listedSeats() {
        return party.stateProperty()
                .map(state -> state.party().match().scoring() == Scoring.CLASS ? List.of() : state.seats());
    }

    public ObservableValue<Phase> phase() {
        return phase;
    }

    @Bound
    public ObservableValue<Boolean> paused() {
        return paused;
    }

    @Bound
    public ObservableValue<String> pauseAction() {
        return paused.map(is -> messages.get(is ? "round.resume" : "round.pause"));
    }

    /** Whether the host is being asked about finishing early. */
    @Bound
    public ObservableValue<Boolean> asking() {
        return asking;
    }

    public boolean hasKeyboard() {
        return keyboard.isPresent();
    }

    public WordBuilder builder() {
        return builder;
    }

    /** Null until a word has been entered at the host's keyboard. */
    public ReadOnlyObjectProperty<Feedback> feedback() {
        return feedback.getReadOnlyProperty();
    }

    public ObservableValue<Gauge> gauge() {
        return reading.map(now -> Gauge.of(Allowance.of(game.kind().clock(), List.of()), now.elapsed(), messages));
    }

    /** A seat's count of words, or why it has none. */
    public ObservableValue<String> progress(Seat seat) {
        return reading.map(now -> {
            if (seat.input() == Input.PENCIL || party.state().isAway(seat)) {
                return messages.get(seat.input() == Input.PENCIL ? "lobby.input.PENCIL" : "lobby.away");
            }
            return messages.get("round.rivalWords", now.words().getOrDefault(seat.id(), 0L));
        });
    }

    /** Looks at the clock and the counts. It does so in the background, since many phones may be using the party. */
    public void tick() {
        LiveParty live = party.live();
        if (!ticking.getAndSet(true)) {
            tasks.run(
                    () -> {
                        try {

                            return new Reading(
                                    live.elapsed(),
                                    live.state().seats().stream()
                                            .collect(Collectors.toMap(
                                                    Seat::id,
                                                    seat -> live.rulings(seat).stream()
                                                            .filter(Ruling::isAccepted)
                                                            .count())));
                        } finally {
                            ticking.set(false);
                        }
                    },
                    reading::set);
        }
    }

    public void settle() {
        party.command(LiveParty::settle);
    }

    @Bound
    public void togglePause() {
        goOn();
        builder.letGo();
        party.command(paused().getValue() ? LiveParty::resume : LiveParty::pause);
    }

    @Bound
    public void showPlayers() {
        party.showPlayers(true);
    }

    @Bound
    public void goHome() {
        party.goHome();
    }

    /** Asks first, once, since it ends everyone's round. */
    @Bound
    public void finish() {
        if (asking.get()) {
            party.slowCommand(LiveParty::finish);
        } else {
            asking.set(true);
        }
    }

    @Bound
    public void goOn() {
        asking.set(false);
    }

    private final class Words implements WordBuilder.Judge {
        @Override
        public boolean isListening() {
            return keyboard.isPresent() && phase.getValue() == Phase.RUNNING;
        }

        @Override
        public void traced(Trace trace) {
            if (!trace.isEmpty()) {
                enter(new Attempt.Traced(trace), trace);
            }
        }

        @Override
        public void typed(String text, Trace lit) {
            if (!text.isBlank()) {
                enter(new Attempt.Typed(text), lit);
            }
        }

        private void enter(Attempt attempt, Trace trace) {
            Seat seat = keyboard.orElseThrow();
            RuleSet rules = party.state().round().orElseThrow().rulesOf(seat.id());
            List<EntryRow> rows = party.live().enter(seat, attempt).stream()
                    .map(ruling -> new EntryRow(
                            new Entry(ruling, reading.get().elapsed()),
                            game.spelling(ruling.word()),
                            messages.games().outcome(ruling, rules)))
                    .toList();
            if (!rows.isEmpty()) {
                feedback.set(new Feedback(rows, trace));
            }
        }
    }
}
