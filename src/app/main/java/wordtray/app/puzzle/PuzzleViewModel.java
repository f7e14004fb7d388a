package wordtray.app.puzzle;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.LiveJudge;
import wordtray.app.entry.WordBuilder;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.round.Entry;
import wordtray.core.round.RoundRunner;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/**
 * A puzzle as the player sees it: its blanks, the one that they are asking about, and the word that they are making.
 */
public final class PuzzleViewModel {
    private final ReadOnlyObjectWrapper<Puzzle> puzzle;
    private final ObjectProperty<Optional<String>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Feedback> feedback = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Optional<Round>> finished = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyIntegerWrapper quarterTurns;
    private final BooleanProperty lowerCase;
    private final WordBuilder builder;
    private final LiveRound round;
    private final Messages messages;
    private final Navigator navigator;

    public PuzzleViewModel(LiveRound round, SettingsService settings, Messages messages, Navigator navigator) {
        Round start = round.snapshot();
        this.round = round;
        this.messages = messages;
        this.navigator = navigator;
        this.puzzle = new ReadOnlyObjectWrapper<>(start.puzzle());
        this.quarterTurns = new ReadOnlyIntegerWrapper(start.turns());
        this.builder = new WordBuilder(
                start.game().solved(),
                start.game().targets(),
                new LiveJudge(round, () -> round.state() == RoundRunner.State.RUNNING, this::show));
        this.lowerCase = new SimpleBooleanProperty(puzzle.get().hasPictures() && settings.get(Settings.LOWER_CASE));
        lowerCase.subscribe((_, small) -> settings.set(Settings.LOWER_CASE, small));
    }

    public Game game() {
        return round.game();
    }

    @Bound
    public String name() {
        return messages.games().name(round.mode().type(), game().kind());
    }

    @Bound
    public String details() {
        return messages.games().details(round.snapshot());
    }

    /** Its number on the trail, if it is there. */
    public OptionalInt place() {
        return round.mode().placeOnTrail();
    }

    public WordBuilder builder() {
        return builder;
    }

    public ReadOnlyObjectProperty<Puzzle> puzzle() {
        return puzzle.getReadOnlyProperty();
    }

    /** The blank or the found word that the player is looking at. */
    public ObservableValue<Optional<Blank>> selection() {
        return puzzle.flatMap(now -> selected.map(word -> word.flatMap(now::blank)));
    }

    /** Null until a word has been entered. */
    public ReadOnlyObjectProperty<Feedback> feedback() {
        return feedback.getReadOnlyProperty();
    }

    /** The round, once every word has been found. */
    public ReadOnlyObjectProperty<Optional<Round>> finished() {
        return finished.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty quarterTurns() {
        return quarterTurns.getReadOnlyProperty();
    }

    public BooleanProperty lowerCase() {
        return lowerCase;
    }

    /** The path to show while no word is being made: that of a found word, or on the very first puzzle, an example. */
    public ObservableValue<Trace> shownPath() {
        return puzzle.flatMap(_ -> selection()
                .map(blank -> blank.filter(Blank::found)
                        .or(() -> puzzle.get().left().stream()
                                .max(Comparator.comparingInt(PuzzleViewModel::rightwards))
                                .filter(_ -> isFirstWordEver()))
                        .map(shown -> shown.answer().trace())
                        .orElse(Trace.EMPTY)));
    }

    /** The time runs only while the puzzle is on the screen. */
    public void resume() {
        round.resume();
        update();
    }

    public void pause() {
        round.pause();
    }

    public void select(String word) {
        builder.cancel();
        selected.set(Optional.of(word));
    }

    /** Gives away more of the selected word, or with none that is left, of the first word that has more to give. */
    @Bound
    public void hint() {
        selection()
                .getValue()
                .filter(blank -> !blank.found())
                .or(() -> puzzle.get().left().stream()
                        .filter(blank -> blank.nextHelp().isPresent())
                        .findFirst())
                .or(() -> puzzle.get().left().stream().findFirst())
                .ifPresent(blank -> {
                    round.takeHint(blank.word());
                    update();
                    selected.set(Optional.of(blank.word()));
                });
    }

    public void rotate() {
        round.turn();
        quarterTurns.set(quarterTurns.get() + 1);
    }

    /** Ends the puzzle where it stands, and shows every word. */
    public void review() {
        navigator.finished(round.finish());
    }

    /** An example should run the way that reading does. */
    private static int rightwards(Blank blank) {
        List<Cell> path = blank.answer().trace().cells();
        return path.getLast().column() - path.getFirst().column();
    }

    private boolean isFirstWordEver() {
        return place().equals(OptionalInt.of(1))
                && puzzle.get().found() == 0
                && selected.get().isEmpty();
    }

    private void update() {
        puzzle.set(round.snapshot().puzzle());
        if (puzzle.get().isComplete()) {
            finished.set(Optional.of(round.finish()));
        } else if (round.state() == RoundRunner.State.OVER) {
            review();
        }
    }

    private void show(List<Entry> made, Trace trace) {
        // A word that is still to be found stays selected, with its hints.
        selected.set(selection()
                .getValue()
                .filter(blank -> !blank.found()
                        && made.stream()
                                .noneMatch(entry -> entry.ruling().word().equals(blank.word())))
                .map(Blank::word));
        feedback.set(new Feedback(made.stream().map(this::row).toList(), trace));
        update();
    }

    /** A puzzle has no points to tell of, so a good word is either one of its words or a bonus. */
    private EntryRow row(Entry entry) {
        EntryRow row = EntryRow.of(entry, game().solved(), messages);
        String outcome = messages.get(puzzle.get().blank(row.word()).isPresent() ? "puzzle.found" : "puzzle.bonusWord");
        return row.isAccepted()
                ? new EntryRow(entry, game().spelling(entry.ruling().word()), outcome)
                : row;
    }
}
