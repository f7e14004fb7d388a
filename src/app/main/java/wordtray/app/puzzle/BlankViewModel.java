package wordtray.app.puzzle;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Face;
import wordtray.core.game.Game;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Puzzle;
import wordtray.lexicon.language.Definition;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** What is said of the blank that the player has selected: its letters so far, its meaning, and the next hint. */
public final class BlankViewModel {
    private final StringProperty meaning = new SimpleStringProperty("");
    private final ObservableValue<Optional<Blank>> selection;
    private final ReadOnlyObjectProperty<Puzzle> puzzle;
    private final Game game;
    private final WordService words;
    private final LatestTask defining;
    private final Messages messages;

    public BlankViewModel(PuzzleViewModel model, WordService words, Tasks tasks, Messages messages) {
        this.selection = model.selection();
        this.puzzle = model.puzzle();
        this.game = model.game();
        this.words = words;
        this.defining = new LatestTask(tasks);
        this.messages = messages;
        selection.subscribe(this::describe);
        model.finished().subscribe((_, _) -> describe(selection.getValue()));
    }

    /** A word as far as it may be seen, with a dot for each other letter. */
    public static String masked(Blank blank, Game game) {
        return blank.lettersShown() == blank.answer().length()
                ? game.spelling(blank.word())
                : game.outline(blank.target(), blank.lettersShown());
    }

    public ObservableValue<String> letters() {
        return selection.map(chosen -> chosen.map(blank -> masked(blank, game)).orElse(""));
    }

    public ObservableValue<String> meaning() {
        return meaning;
    }

    /** What the next hint would give away. It is empty if there is none. */
    public ObservableValue<String> offer() {
        return selection.map(chosen -> chosen.filter(blank -> !blank.found())
                .map(blank -> blank.nextHelp()
                        .map(help -> messages.get("hint.ask." + help))
                        .orElse(""))
                .orElse(messages.get("hint.ask")));
    }

    private void describe(Optional<Blank> chosen) {
        defining.cancel();
        meaning.set(chosen.map(this::plainly)
                .orElse(messages.get(puzzle.get().isComplete() ? "review.select" : "puzzle.ask")));
        chosen.filter(Blank::showsMeaning).ifPresent(blank -> defining.run(() -> meaningOf(blank), meaning::set));
    }

    private String plainly(Blank blank) {
        return blank.target().clue().isEmpty()
                ? messages.get("lengths.letters", blank.answer().length())
                : blank.target().clue();
    }

    private String meaningOf(Blank blank) {
        Definition definition = words.define(blank.word(), game);
        if (blank.lettersShown() == blank.answer().length()) {
            return definition.senses().stream()
                    .findFirst()
                    .map(messages.meanings()::whole)
                    .orElseGet(() -> messages.meanings().absence(definition));
        }
        Face last = game.solved().board().face(blank.answer().trace().cells().getLast());
        return definition.clue().map(messages.meanings()::clue).orElse(messages.get("hint.end", last.label()));
    }
}
