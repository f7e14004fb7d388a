package wordtray.app.modes;

import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Navigator;
import wordtray.core.board.Board;
import wordtray.core.game.RoundCode;
import wordtray.core.mode.Shared;
import wordtray.core.words.Folding;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.input.InputException;
import wordtray.text.Messages;

/** The page of a mode that starts from some text: a friend's code, or the letters of a real tray. */
public final class PasteViewModel {
    private static final int MOST_CHARACTERS = 100_000;

    /** What the text comes to: a way to start, and a line that says what it is or why there is none. */
    private record Reading(Optional<Runnable> start, Optional<Board> preview, String line) {
        static Reading unusable(String why) {
            return new Reading(Optional.empty(), Optional.empty(), why);
        }
    }

    private final StringProperty text = new SimpleStringProperty("");
    private final ObservableValue<Reading> reading = text.map(this::read);
    private final ObservableValue<String> line = reading.map(Reading::line);
    private final ObservableValue<Boolean> unusable =
            reading.map(read -> read.start().isEmpty());

    private final ModePage page;
    private final Folding folding;
    private final Messages messages;
    private final Navigator navigator;

    public PasteViewModel(ModePage page, Folding folding, Messages messages, Navigator navigator) {
        this.page = page;
        this.folding = folding;
        this.messages = messages;
        this.navigator = navigator;
    }

    public String getTitle() {
        return messages.get("choice.mode." + page);
    }

    public String getAbout() {
        return messages.get("mode." + page + ".about");
    }

    public String getPrompt() {
        return messages.get("mode." + page + ".prompt");
    }

    public String getAction() {
        return messages.get("mode." + page + ".start");
    }

    public StringProperty textProperty() {
        return text;
    }

    public ObservableValue<String> lineProperty() {
        return line;
    }

    public String getLine() {
        return line.getValue();
    }

    public ObservableValue<Boolean> unusableProperty() {
        return unusable;
    }

    public boolean isUnusable() {
        return unusable.getValue();
    }

    /** The tray that was typed, so that it can be checked against the real one. A code's stays hidden. */
    public ObservableValue<Optional<Board>> preview() {
        return reading.map(Reading::preview);
    }

    /** A whole code needs no more lines, whereas a tray may always get another row. */
    public boolean startsOnEnter() {
        return page == ModePage.CODE && !isUnusable();
    }

    public void start() {
        reading.getValue().start().ifPresent(Runnable::run);
    }

    private Reading read(String typed) {
        if (typed.isBlank()) {
            return Reading.unusable("");
        }
        if (typed.length() > MOST_CHARACTERS) {
            return Reading.unusable(messages.get("text.long", MOST_CHARACTERS));
        }
        try {
            return page == ModePage.CODE ? of(Codes.read(typed)) : of(typed, new BoardReader(folding).read(typed));
        } catch (InputException problem) {
            return Reading.unusable(messages.problems().describe(problem));
        }
    }

    private Reading of(RoundCode code) {
        String size = size(code.board());
        return new Reading(
                Optional.of(() -> navigator.play(new Shared(code))),
                Optional.empty(),
                code.challenge()
                        .map(friend ->
                                messages.get("paste.challenge", messages.games().playerName(friend.name()), size))
                        .orElse(messages.get("paste.board", size)));
    }

    private Reading of(String typed, Board board) {
        return new Reading(
                Optional.of(() -> navigator.solve(typed)),
                Optional.of(board),
                messages.get("paste.board", size(board)));
    }

    private String size(Board board) {
        return messages.games().size(board.rows(), board.columns());
    }
}
