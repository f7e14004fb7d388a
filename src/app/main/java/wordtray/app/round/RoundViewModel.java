package wordtray.app.round;

import java.time.Duration;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.LiveJudge;
import wordtray.app.entry.WordBuilder;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.players.Participant;
import wordtray.core.round.Entry;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.service.round.LiveRound;
import wordtray.text.Messages;

/**
 * A live round as the player sees it, from the shake until the review. The round runs its own clock, and saves itself.
 */
public final class RoundViewModel {
    public enum Phase {
        SHAKING,
        RUNNING,
        PAUSED,
        /** A moment between the round and its review, which takes the keys of a player who is still typing. */
        TIME_UP,
        OVER
    }

    private static final Duration TIME_UP_PAUSE = Duration.ofMillis(1200);

    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.SHAKING);
    private final ObservableValue<Boolean> running = phase.isEqualTo(Phase.RUNNING);
    private final ObservableValue<Boolean> paused = phase.isEqualTo(Phase.PAUSED);
    private final ObservableValue<Boolean> timeUp = phase.isEqualTo(Phase.TIME_UP);
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyIntegerWrapper quarterTurns = new ReadOnlyIntegerWrapper();
    private final ObservableList<EntryRow> entries = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<Gauge> gauge;
    private final ReadOnlyObjectWrapper<Duration> elapsed;
    private final ReadOnlyObjectWrapper<Scorecard> scorecard;

    private final WordBuilder builder;
    private final Game game;
    private final LiveRound round;
    private final Ticker ticker;
    private final Messages messages;
    private final Navigator navigator;
    private long timeUpAt;

    /** Call {@link #tick} several times a second, and {@link #settle} when the dice are still. */
    public RoundViewModel(LiveRound round, Ticker ticker, Messages messages, Navigator navigator) {
        Round start = round.snapshot();
        this.round = round;
        this.ticker = ticker;
        this.messages = messages;
        this.navigator = navigator;
        this.game = start.game();
        this.gauge = new ReadOnlyObjectWrapper<>(Gauge.of(round.allowance(), start.elapsed(), messages));
        this.elapsed = new ReadOnlyObjectWrapper<>(start.elapsed());
        this.scorecard = new ReadOnlyObjectWrapper<>(start.scorecard());
        this.builder =
                new WordBuilder(game.solved(), game.targets(), new LiveJudge(round, running::getValue, this::show));
        entries.addAll(rows(start.entries()).reversed());
        quarterTurns.set(start.turns());
    }

    public Game game() {
        return game;
    }

    @Bound
    public String name() {
        return messages.games().name(round.mode().type(), game.kind());
    }

    @Bound
    public String details() {
        return messages.games().details(round.snapshot());
    }

    public WordBuilder builder() {
        return builder;
    }

    public ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase.getReadOnlyProperty();
    }

    @Bound
    public ObservableValue<Boolean> running() {
        return running;
    }

    @Bound
    public ObservableValue<Boolean> paused() {
        return paused;
    }

    @Bound
    public ObservableValue<Boolean> timeUp() {
        return timeUp;
    }

    @Bound
    public ObservableValue<String> pauseAction() {
        return paused.map(is -> messages.get(is ? "round.resume" : "round.pause"));
    }

    /** Why the round has ended by itself. */
    @Bound
    public ObservableValue<String> ending() {
        return timeUp.map(is -> is ? Gauge.ending(round.allowance(), round.elapsed(), messages) : "");
    }

    public ReadOnlyObjectProperty<Gauge> gaugeProperty() {
        return gauge.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Scorecard> scorecardProperty() {
        return scorecard.getReadOnlyProperty();
    }

    /** The words that another player has so far. */
    public ObservableValue<List<Entry>> findsOf(Participant other) {
        return elapsed.map(time -> other.until(time).entries());
    }

    /** Newest first. */
    @Bound
    public ObservableList<EntryRow> entries() {
        return entries;
    }

    /** Null until a word has been entered. */
    public ReadOnlyObjectProperty<Feedback> feedbackProperty() {
        return feedback.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty quarterTurnsProperty() {
        return quarterTurns.getReadOnlyProperty();
    }

    /** The dice have come to rest, or the player has skipped the shake: the clock starts. */
    public void settle() {
        if (phase.get() == Phase.SHAKING) {
            run();
        }
    }

    /** Looks at the clock. */
    public void tick() {
        elapsed.set(round.elapsed());
        gauge.set(Gauge.of(round.allowance(), elapsed.get(), messages));
        if (phase.get() == Phase.RUNNING && round.state() == RoundRunner.State.OVER) {
            timeUpAt = ticker.nanos();
            builder.cancel();
            phase.set(Phase.TIME_UP);
        } else if (phase.get() == Phase.TIME_UP && ticker.nanos() - timeUpAt >= TIME_UP_PAUSE.toNanos()) {
            finish();
        }
    }

    /** A key was pressed. The review waits for a player who is still typing, so that no word becomes their name. */
    public void keepWaiting() {
        if (phase.get() == Phase.TIME_UP) {
            timeUpAt = ticker.nanos();
        }
    }

    /** Also call this when the screen is left. */
    public void pause() {
        round.pause();
        if (round.state() == RoundRunner.State.PAUSED) {
            builder.letGo();
            phase.set(Phase.PAUSED);
        }
    }

    @Bound
    public void togglePause() {
        if (paused().getValue()) {
            run();
        } else {
            pause();
        }
    }

    @Bound
    public void rotate() {
        if (phase.get() == Phase.RUNNING) {
            round.turn();
            quarterTurns.set(quarterTurns.get() + 1);
        }
    }

    public void finish() {
        if (phase.get() != Phase.OVER) {
            phase.set(Phase.OVER);
            navigator.finished(round.finish());
        }
    }

    Round snapshot() {
        return round.snapshot();
    }

    private void run() {
        round.resume();
        phase.set(Phase.RUNNING);
    }

    private List<EntryRow> rows(List<Entry> made) {
        return made.stream()
                .map(entry -> EntryRow.of(entry, game.solved(), messages))
                .toList();
    }

    private void show(List<Entry> made, Trace trace) {
        List<EntryRow> rows = rows(made);
        entries.addAll(0, rows.reversed());
        scorecard.set(round.snapshot().scorecard());
        feedback.set(new Feedback(rows, trace));
    }
}
