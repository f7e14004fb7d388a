package wordtray.app.entry;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wordtray.app.tray.DiceInput;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.game.Targets;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Folding;
import wordtray.core.words.SearchLimitException;
import wordtray.core.words.Validator;

/** The word that the player is making, by dragging, clicking and typing in any mix. */
public final class WordBuilder implements DiceInput {

    /** Where a finished word goes. */
    public interface Judge {
        boolean isListening();

        void traced(Trace trace);

        /** Takes text, and the path that was lit for it, if any. */
        void typed(String text, Trace lit);
    }

    private enum Pointer {
        UP,
        /** Down on a die that it has just chosen. */
        PRESSED,
        /** Down on the die that already ended the word. */
        PRESSED_LAST,
        DRAGGED
    }

    private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");

    private final StringProperty text = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Trace> trace = new ReadOnlyObjectWrapper<>(Trace.EMPTY);
    private final ReadOnlyBooleanWrapper offBoard = new ReadOnlyBooleanWrapper();
    private final Board board;
    private final Targets targets;
    private final Folding folding;
    private final Validator validator;
    private final Judge judge;
    private Pointer pointer = Pointer.UP;
    private boolean typed;

    private boolean lowerCase;

    public WordBuilder(SolvedBoard solved, Targets targets, Judge judge) {
        this.targets = targets;
        this.board = solved.board();
        this.folding = solved.dictionary().folding();
        this.validator = new Validator(board, solved.rules());
        this.judge = judge;
    }

    public ReadOnlyStringProperty textProperty() {
        return text;
    }

    public ReadOnlyObjectProperty<Trace> traceProperty() {
        return trace.getReadOnlyProperty();
    }

    /** Whether the typed letters have no path. */
    public ReadOnlyBooleanProperty offBoardProperty() {
        return offBoard.getReadOnlyProperty();
    }

    /** Typed text as the field shows it. */
    String capitals(String letters) {
        return lowerCase ? letters.toLowerCase(Locale.ROOT) : folding.capitals(letters);
    }

    /** Shows the word in small letters from here on, or in capitals again. */
    public void setLowerCase(boolean small) {
        lowerCase = small;
    }

    /** The entry field now holds this text. A space ends a word, as Enter does, unless a target has one. */
    public void type(String letters) {
        if (!judge.isListening() || letters.equals(text.get())) {
            return;
        }
        Iterator<String> words =
                List.of(SPACE.split(letters, targets.hasPhrases() ? 1 : -1)).iterator();
        light(words.next());
        while (words.hasNext()) {
            submit();
            light(words.next());
        }
    }

    @Override
    public void press(Cell cell) {
        if (!judge.isListening() || board.face(cell).isBlank()) {
            return;
        }
        if (trace.get().endsAt(cell)) {
            pointer = Pointer.PRESSED_LAST;
        } else {
            choose(withClickOn(cell));
            pointer = Pointer.PRESSED;
        }
    }

    @Override
    public void dragTo(Cell cell) {
        Trace now = trace.get();
        if (pointer == Pointer.UP || board.face(cell).isBlank()) {
            return;
        }
        boolean back = now.length() > 1 && now.cells().get(now.length() - 2).equals(cell);
        if (back || now.canReach(cell)) {
            choose(back ? now.backTo(cell) : now.then(cell));
            pointer = Pointer.DRAGGED;
        }
    }

    /** Ending on a single die is how a player changes their mind, so it costs no entry. */
    @Override
    public void release() {
        boolean ends = pointer == Pointer.DRAGGED || pointer == Pointer.PRESSED_LAST;
        pointer = Pointer.UP;
        if (ends && trace.get().length() > 1) {
            submit();
        } else if (ends) {
            cancel();
        }
    }

    @Override
    public void cancel() {
        pointer = Pointer.UP;
        choose(Trace.EMPTY);
    }

    /** Drops the last die. */
    void takeBack() {
        List<Cell> cells = trace.get().cells();
        if (judge.isListening()) {
            choose(new Trace(cells.subList(0, Math.max(0, cells.size() - 1))));
        }
    }

    /** Ends a drag without entering its word, which stays to be finished later. */
    public void letGo() {
        pointer = Pointer.UP;
    }

    public void submit() {
        if (!judge.isListening()) {
            return;
        }
        String word = text.get();
        Trace path = trace.get();
        boolean wasTyped = typed;
        cancel();
        if (wasTyped) {
            judge.typed(targets.lettersOf(word, folding), path);
        } else {
            judge.traced(path);
        }
    }

    /** Typed letters may have lit one path of several, so a click can move them to the one that leads to it. */
    private Trace withClickOn(Cell cell) {
        Trace now = trace.get();
        if (now.contains(cell)) {
            return now.backTo(cell);
        }
        if (now.canReach(cell)) {
            return now.then(cell);
        }
        String longer = folding.fold(text.get()) + board.face(cell).letters();
        return typed ? search(() -> validator.findEndingAt(longer, cell, now)).orElse(Trace.of(cell)) : Trace.of(cell);
    }

    private void choose(Trace path) {
        typed = false;
        trace.set(path);
        offBoard.set(false);
        text.set(lowerCase ? board.spell(path) : board.spell(path).toUpperCase(Locale.ROOT));
    }

    private void light(String letters) {
        Optional<Trace> path =
                search(() -> validator.findStart(folding.fold(targets.lettersOf(letters, folding)), trace.get()));
        typed = true;
        pointer = Pointer.UP;
        trace.set(path.orElse(Trace.EMPTY));
        offBoard.set(path.isEmpty() && !letters.isEmpty());
        text.set(letters);
    }

    /** Lighting a path is only a help, so it does without one that is too hard to find. */
    private static Optional<Trace> search(Supplier<Optional<Trace>> search) {
        try {
            return search.get();
        } catch (SearchLimitException _) {
            return Optional.empty();
        }
    }
}
