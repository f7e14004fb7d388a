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
import wordtray.app.common.EntryRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.core.board.Trace;
import wordtray.core.coach.Hints;
import wordtray.core.contest.Opponent;
import wordtray.core.round.AwakeTicker;
import wordtray.core.round.Entry;
import wordtray.core.round.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.store.PlayedRound;

/** A round as the player sees it, from the shake until the review. */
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

    private final ReadOnlyObjectWrapper<Phase> phase;
    private final ReadOnlyObjectWrapper<Gauge> gauge;
    private final ReadOnlyObjectWrapper<Duration> elapsed;
    private final ReadOnlyObjectWrapper<Scorecard> scorecard;
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyIntegerWrapper quarterTurns = new ReadOnlyIntegerWrapper();
    private final ObservableList<EntryRow> entries = FXCollections.observableArrayList();
    private final Game game;
    private final Round round;
    private final Ticker ticker;
    private final Navigator navigator;
    private final Records records;
    private final Speller speller;
    private PlayedRound saved;
    private long timeUpAt;

    /** Call {@link #tick} several times a second, and {@link #settle} when the dice are still. */
    public RoundViewModel(PlayedRound start, Ticker clock, Records records, Navigator navigator) {
        this.saved = start;
        this.game = start.game();
        this.ticker = new AwakeTicker(clock);
        this.round = start.round(ticker);
        this.records = records;
        this.navigator = navigator;
        this.phase = new ReadOnlyObjectWrapper<>(Phase.SHAKING);
        this.gauge = new ReadOnlyObjectWrapper<>(Gauge.of(round));
        this.elapsed = new ReadOnlyObjectWrapper<>(round.elapsed());
        this.scorecard = new ReadOnlyObjectWrapper<>(round.scorecard());
        this.speller = new Speller(game.puzzle(), new Words());
        start.entries().reversed().forEach(entry -> entries.add(EntryRow.of(entry, game.puzzle())));
        records.tell(store -> store.journal().save(start));
    }

    public Game game() {
        return game;
    }

    /** A practice round says how many of the player's words it holds, but not which. */
    public String details() {
        return game.targets().isEmpty()
                ? game.details()
                : Messages.say("practice.hidden", game.targets().size());
    }

    public Speller speller() {
        return speller;
    }

    public ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> isIn(Phase wanted) {
        return phase.map(wanted::equals);
    }

    public ReadOnlyObjectProperty<Gauge> gaugeProperty() {
        return gauge.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Scorecard> scorecardProperty() {
        return scorecard.getReadOnlyProperty();
    }

    /** How many words another player has so far. */
    public ObservableValue<Integer> wordsOf(Opponent other) {
        return elapsed.map(time -> other.until(time).finds().size());
    }

    /** Why the round has ended by itself. */
    public ObservableValue<String> ending() {
        return phase.map(now -> now == Phase.TIME_UP ? Gauge.ending(round) : "");
    }

    Hints hints() {
        return saved.hints();
    }

    void takeHint() {
        if (phase.get() == Phase.RUNNING) {
            saved = saved.withHints(saved.hints().ask(scorecard.get()));
            save();
        }
    }

    /** Newest first. */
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

    public void tick() {
        gauge.set(Gauge.of(round));
        elapsed.set(round.elapsed());
        if (phase.get() == Phase.RUNNING && round.state() == Round.State.OVER) {
            timeUpAt = ticker.nanos();
            speller.cancel();
            end(Phase.TIME_UP);
        } else if (phase.get() == Phase.TIME_UP && ticker.nanos() - timeUpAt >= TIME_UP_PAUSE.toNanos()) {
            finish();
        } else if (phase.get() == Phase.RUNNING && saved.isBehind(round)) {
            save();
        }
    }

    /** A key was pressed. The review waits for a player who is still typing, so that no word becomes their name. */
    public void keepWaiting() {
        if (phase.get() == Phase.TIME_UP) {
            timeUpAt = ticker.nanos();
        }
    }

    public void pause() {
        tick();
        if (phase.get() == Phase.RUNNING || phase.get() == Phase.SHAKING) {
            round.pause();
            speller.letGo();
            phase.set(Phase.PAUSED);
            save();
        }
    }

    public void togglePause() {
        if (phase.get() == Phase.PAUSED) {
            run();
        } else {
            pause();
        }
    }

    /** The screen has been left. A round that is not over stays paused, for Home to offer. */
    public void leave() {
        pause();
        long token = saved.token();
        if (phase.get() == Phase.PAUSED) {
            save();
            records.tell(store -> store.journal().leave(token));
        }
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }

    public void rotate() {
        if (phase.get() == Phase.RUNNING) {
            quarterTurns.set(quarterTurns.get() + 1);
        }
    }

    public void finish() {
        if (phase.get() != Phase.OVER) {
            end(Phase.OVER);
            navigator.finished(saved);
        }
    }

    /** The round is stored as soon as it ends, before anything more is shown or asked. */
    private void end(Phase next) {
        if (phase.get() != Phase.TIME_UP) {
            round.finish();
            PlayedRound played = saved.upTo(round);
            saved = played;
            records.tell(store -> store.journal().finish(played));
        }
        phase.set(next);
    }

    private void save() {
        PlayedRound played = saved.upTo(round);
        saved = played;
        records.tell(store -> store.journal().save(played));
    }

    private void run() {
        round.resume();
        phase.set(Phase.RUNNING);
    }

    private final class Words implements Speller.Judge {
        @Override
        public boolean isListening() {
            return phase.get() == Phase.RUNNING && game.origin() != Origin.TABLE;
        }

        @Override
        public void traced(Trace trace) {
            show(round.enter(trace), trace);
        }

        @Override
        public void typed(String text, Trace lit) {
            show(round.enter(text), lit);
        }

        private void show(List<Entry> made, Trace trace) {
            if (!made.isEmpty()) {
                List<EntryRow> rows = made.stream()
                        .map(entry -> EntryRow.of(entry, game.puzzle()))
                        .toList();
                entries.addAll(0, rows.reversed());
                scorecard.set(round.scorecard());
                feedback.set(new Feedback(rows, trace));
                save();
            }
        }
    }
}
