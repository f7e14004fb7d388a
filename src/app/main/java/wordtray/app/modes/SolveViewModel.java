package wordtray.app.modes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.settings.Drafts;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.game.GameKind;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.input.Remark;
import wordtray.service.deal.DealService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** The letters of a real tray, and the rules to solve it by. */
public final class SolveViewModel {
    private final StringProperty text;
    private final ObservableValue<Reading<Board>> reading;
    private final ObservableValue<String> line;
    private final SettingsService settings;
    private final Folding folding;
    private final Messages messages;
    private final Navigator navigator;
    private final Choice<RuleSet> rules;
    private final Choice<Integer> minLength;

    /** The rules that the size of the board last suggested. */
    private RuleSet suggested = RuleSet.HOUSE;

    private Optional<GameKind> usualGame = Optional.empty();

    public SolveViewModel(
            SettingsService settings, DealService dealing, Tasks tasks, Messages messages, Navigator navigator) {
        this.text = Drafts.text(settings, Drafts.BOARD);
        this.settings = settings;
        this.folding = settings.get(Settings.LANGUAGE).folding();
        this.messages = messages;
        this.navigator = navigator;
        this.reading = text.map(typed -> Reading.of(typed, this::read, messages));
        this.line = reading.map(Reading::line);
        this.rules = new Choice<>(
                new SimpleObjectProperty<>(suggested), RuleSet.ALL, set -> messages.get("choice.rules." + set.name()));
        this.minLength = new Choice<>(
                new SimpleObjectProperty<>(suggested.minLength()),
                Settings.MIN_LENGTHS.stream().filter(length -> length > 0).toList(),
                length -> messages.get("choice.min-length", length));
        reading.subscribe(_ -> suggestRules());
        tasks.run(dealing::nextKind, kind -> {
            usualGame = Optional.of(kind);
            suggestRules();
        });
    }

    /** They follow the size of the board, unless the player has changed them. */
    public Choice<RuleSet> rules() {
        return rules;
    }

    public Choice<Integer> minLength() {
        return minLength;
    }

    /** A board in the language's own letters. */
    @Bound
    public String example() {
        return settings.get(Settings.LANGUAGE).demonstration().getFirst().replace('/', ' ');
    }

    public StringProperty textProperty() {
        return text;
    }

    @Bound
    public ObservableValue<String> line() {
        return line;
    }

    @Bound
    public ObservableValue<Boolean> unusable() {
        return reading.map(read -> read.value().isEmpty());
    }

    /** The tray that was typed, so that it can be checked against the real one. */
    public ObservableValue<Optional<Board>> preview() {
        return reading.map(Reading::value);
    }

    @Bound
    public void solve() {
        settings.set(Drafts.BOARD, "");
        navigator.solve(text.get(), chosenRules());
    }

    private RuleSet chosenRules() {
        return rules.value().get().withMinLength(minLength.value().get());
    }

    private void suggestRules() {
        if (chosenRules().equals(suggested)) {
            suggested = reading.getValue()
                    .value()
                    .flatMap(board -> usualGame.map(kind -> kind.rulesFor(board)))
                    .orElse(suggested);
            rules.value().set(RuleSet.named(suggested.name()).orElseThrow());
            minLength.value().set(suggested.minLength());
        }
    }

    private Reading<Board> read(String typed) {
        List<Remark> remarks = new ArrayList<>();
        Board board = new BoardReader(folding, remarks::add).read(typed);
        return new Reading<>(
                Optional.of(board),
                remarks.stream()
                        .findFirst()
                        .map(messages.problems()::describe)
                        .orElse(messages.get("paste.board", messages.games().size(board.rows(), board.columns()))));
    }
}
