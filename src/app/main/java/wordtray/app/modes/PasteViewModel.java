package wordtray.app.modes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.game.GameKind;
import wordtray.core.game.RoundCode;
import wordtray.core.mode.Shared;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Remark;
import wordtray.service.deal.DealService;
import wordtray.service.settings.Settings;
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

    private final Choice<RuleSet> rules;
    private final Choice<Integer> minLength;

    /** The rules that the size of the board last suggested. */
    private RuleSet suggested = RuleSet.HOUSE;

    private Optional<GameKind> usualGame = Optional.empty();

    public PasteViewModel(
            ModePage page, Folding folding, DealService dealing, Tasks tasks, Messages messages, Navigator navigator) {
        this.page = page;
        this.folding = folding;
        this.messages = messages;
        this.navigator = navigator;
        this.rules = new Choice<>(
                new SimpleObjectProperty<>(suggested), RuleSet.ALL, set -> messages.get("choice.rules." + set.name()));
        this.minLength = new Choice<>(
                new SimpleObjectProperty<>(suggested.minLength()),
                Settings.MIN_LENGTHS.stream().filter(length -> length > 0).toList(),
                length -> messages.get("choice.min-length", length));
        if (isOfferingRules()) {
            reading.subscribe(_ -> suggestRules());
            tasks.run(dealing::nextKind, kind -> {
                usualGame = Optional.of(kind);
                suggestRules();
            });
        }
    }

    public boolean isOfferingRules() {
        return page == ModePage.SOLVE;
    }

    /** They follow the size of the board, unless the player has changed them. */
    public Choice<RuleSet> rules() {
        return rules;
    }

    public Choice<Integer> minLength() {
        return minLength;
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

    private RuleSet chosenRules() {
        return rules.value().get().withMinLength(minLength.value().get());
    }

    private void suggestRules() {
        if (chosenRules().equals(suggested)) {
            suggested = reading.getValue()
                    .preview()
                    .flatMap(board -> usualGame.map(kind -> kind.rulesFor(board)))
                    .orElse(suggested);
            rules.value().set(RuleSet.named(suggested.name()).orElseThrow());
            minLength.value().set(suggested.minLength());
        }
    }

    private Reading read(String typed) {
        if (typed.isBlank()) {
            return Reading.unusable("");
        }
        if (typed.length() > MOST_CHARACTERS) {
            return Reading.unusable(messages.get("text.long", MOST_CHARACTERS));
        }
        try {
            return page == ModePage.CODE ? of(Codes.read(typed)) : ofBoard(typed);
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

    private Reading ofBoard(String typed) {
        List<Remark> remarks = new ArrayList<>();
        Board board = new BoardReader(folding, remarks::add).read(typed);
        return new Reading(
                Optional.of(() -> navigator.solve(typed, chosenRules())),
                Optional.of(board),
                remarks.stream()
                        .findFirst()
                        .map(messages.problems()::describe)
                        .orElse(messages.get("paste.board", size(board))));
    }

    private String size(Board board) {
        return messages.games().size(board.rows(), board.columns());
    }
}
