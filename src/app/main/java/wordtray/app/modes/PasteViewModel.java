package wordtray.app.modes;

import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Wish;
import wordtray.app.settings.Mode;
import wordtray.core.board.Board;
import wordtray.core.words.Folding;
import wordtray.data.code.RoundCode;
import wordtray.data.files.BoardReader;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;

/** The page of a mode that starts from some text: a friend's code, or the letters of a real tray. */
public final class PasteViewModel {
    private static final int MOST_CHARACTERS = 100_000;

    /** What the text comes to: something to start, and a line that says what it is or why there is nothing. */
    private record Reading(Optional<Wish> wish, Optional<Board> preview, String line) {
        Reading(Optional<Wish> wish, String line) {
            this(wish, Optional.empty(), line);
        }
    }

    private final StringProperty text = new SimpleStringProperty("");
    private final ObservableValue<Reading> reading;
    private final Mode mode;
    private final Folding folding;
    private final Navigator navigator;

    public PasteViewModel(Mode mode, Folding folding, Navigator navigator) {
        this.mode = mode;
        this.folding = folding;
        this.navigator = navigator;
        this.reading = text.map(this::read);
    }

    /** One of the mode's messages. */
    public String say(String part) {
        return Messages.say("mode." + mode + "." + part);
    }

    public String title() {
        return Messages.say("choice.mode." + mode);
    }

    public StringProperty textProperty() {
        return text;
    }

    public ObservableValue<String> line() {
        return reading.map(Reading::line);
    }

    public ObservableValue<Boolean> isUnusable() {
        return reading.map(read -> read.wish().isEmpty());
    }

    /** The tray that was typed, so that it can be checked against the real one. A code's stays hidden. */
    public ObservableValue<Optional<Board>> preview() {
        return reading.map(Reading::preview);
    }

    /** A whole code needs no more lines, whereas a tray may always get another row. */
    public boolean startsOnEnter() {
        return mode == Mode.CODE && reading.getValue().wish().isPresent();
    }

    public void start() {
        reading.getValue().wish().ifPresent(navigator::play);
    }

    private Reading read(String typed) {
        if (typed.isBlank()) {
            return new Reading(Optional.empty(), "");
        }
        if (typed.length() > MOST_CHARACTERS) {
            return new Reading(Optional.empty(), Messages.say("text.long", MOST_CHARACTERS));
        }
        try {
            return mode == Mode.CODE ? of(RoundCode.read(typed)) : of(typed, new BoardReader(folding).read(typed));
        } catch (InputException problem) {
            return new Reading(Optional.empty(), String.valueOf(problem.getMessage()));
        }
    }

    private static Reading of(RoundCode code) {
        String size = size(code.board());
        return new Reading(
                Optional.of(new Wish.Shared(code)),
                code.challenger()
                        .map(friend -> Messages.say("paste.challenge", PlayerName.shown(friend.name()), size))
                        .orElse(Messages.say("paste.board", size)));
    }

    private static Reading of(String typed, Board board) {
        return new Reading(
                Optional.of(new Wish.Solved(typed)), Optional.of(board), Messages.say("paste.board", size(board)));
    }

    private static String size(Board board) {
        return board.rows() + "×" + board.columns();
    }
}
