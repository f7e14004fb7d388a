package wordtray.app.entry;

import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyEvent;
import wordtray.app.scene.Nodes;
import wordtray.core.board.Board;
import wordtray.core.words.Folding;

/** Joins the entry field to a {@link WordBuilder}, and sends it what is typed anywhere on the screen. */
final class EntryField {
    /** As long as a word on the largest board could be. */
    private static final int MAX_LENGTH = 2 * Board.MAX_CELLS;

    private final TextField field;
    private final WordBuilder builder;
    private boolean editing;

    private EntryField(TextField field, WordBuilder builder) {
        this.field = field;
        this.builder = builder;
    }

    static void connect(TextField field, Node screen, WordBuilder builder) {
        EntryField entry = new EntryField(field, builder);
        field.setTextFormatter(new TextFormatter<>(entry::edit));
        field.setOnAction(_ -> builder.submit());
        builder.textProperty().subscribe(entry::show);
        Nodes.styleWhen(field, "off-board", builder.offBoardProperty());
        Nodes.styleWhen(field, "blank", field.textProperty().isEmpty());
        screen.addEventFilter(KeyEvent.KEY_TYPED, entry::takeStrayLetter);
    }

    /** The word builder has the last word on an edit: it ends a word at a space, and takes nothing while paused. */
    private TextFormatter.Change edit(TextFormatter.Change change) {
        if (editing || !change.isContentChange()) {
            return change;
        }
        if (change.getControlNewText().length() > MAX_LENGTH) {
            replace(change, 0, change.getControlText().length(), change.getControlText());
            return change;
        }
        replace(change, change.getRangeStart(), change.getRangeEnd(), builder.capitals(change.getText()));
        editing = true;
        builder.type(change.getControlNewText());
        editing = false;
        String kept = builder.textProperty().get();
        if (!kept.equals(change.getControlNewText())) {
            replace(change, 0, change.getControlText().length(), kept);
        }
        return change;
    }

    private static void replace(TextFormatter.Change change, int from, int to, String text) {
        change.setRange(from, to);
        change.setText(text);
        change.selectRange(from + text.length(), from + text.length());
    }

    private void show(String text) {
        if (!editing) {
            editing = true;
            field.setText(text);
            field.end();
            editing = false;
        }
    }

    private void takeStrayLetter(KeyEvent event) {
        if (!field.equals(event.getTarget()) && Folding.isSpellable(event.getCharacter()) && !event.isShortcutDown()) {
            field.requestFocus();
            field.appendText(event.getCharacter());
            event.consume();
        }
    }
}
