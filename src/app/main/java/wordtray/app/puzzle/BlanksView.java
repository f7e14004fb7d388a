package wordtray.app.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.controls.StarBar;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Puzzle;
import wordtray.text.Messages;

/** Binds {@code Blanks.fxml}: the progress of a puzzle, its words by length, and the one that is selected. */
public final class BlanksView {
    private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");
    private static final PseudoClass LATEST = PseudoClass.getPseudoClass("latest");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    /** With no more blanks than these, there is room to make them larger. */
    private static final int FEW = 20;

    @Bound
    private final PuzzleViewModel model;

    private final BlankViewModel asking;
    private final Messages messages;
    private final Map<String, Button> buttons = new LinkedHashMap<>();
    private final Map<Integer, Label> counts = new HashMap<>();

    @FXML
    private Pane summary;

    @FXML
    private Label found;

    @FXML
    private Label total;

    @FXML
    private Label bonus;

    @FXML
    private StarBar progress;

    @FXML
    private ScrollPane scroll;

    @FXML
    private GridPane groups;

    @FXML
    private Label bonusWords;

    @FXML
    private Label letters;

    @FXML
    private Label meaning;

    @FXML
    private Button ask;

    BlanksView(PuzzleViewModel model, BlankViewModel asking, Messages messages) {
        this.model = model;
        this.asking = asking;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        model.puzzle().get().blanks().stream()
                .collect(Collectors.groupingBy(blank -> blank.answer().length(), TreeMap::new, Collectors.toList()))
                .forEach(this::addGroup);
        groups.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("few"),
                buttons.size() <= FEW && !model.game().targets().hasClues());
        buttons.values().stream().findFirst().ifPresent(first -> first.setFocusTraversable(true));
        show(model.puzzle().get());
        model.puzzle().subscribe((before, now) -> {
            show(now);
            markLatest(before, now);
        });
        Nodes.whileShown(groups, _ -> model.selection().subscribe(this::markChosen));
        letters.textProperty().bind(asking.letters());
        Nodes.showWhen(letters, letters.textProperty().isNotEmpty());
        meaning.textProperty().bind(asking.meaning());
        ask.textProperty().bind(asking.offer());
        Nodes.showWhen(
                ask,
                model.finished().flatMap(done -> ask.textProperty().map(offer -> done.isEmpty() && !offer.isEmpty())));
        Nodes.showWhen(summary, model.finished().map(Optional::isEmpty));
    }

    private void addGroup(int length, List<Blank> blanks) {
        Label count = Labels.fixed("", "date");
        count.getStyleClass().add("to-go");
        counts.put(length, count);
        FlowPane words = new FlowPane();
        words.getStyleClass().add("blank-row");
        words.setMinWidth(0);
        for (Blank blank : blanks) {
            Button button = new Button();
            button.getStyleClass().add("blank");
            button.setFocusTraversable(false);
            button.setWrapText(true);
            button.maxWidthProperty().bind(words.widthProperty());
            button.setOnAction(_ -> model.select(blank.word()));
            button.addEventFilter(KeyEvent.KEY_PRESSED, key -> step(key, button));
            buttons.put(blank.word(), button);
            words.getChildren().add(button);
        }
        GridPane.setHgrow(words, Priority.ALWAYS);
        groups.addRow(
                groups.getRowCount(),
                new VBox(Labels.fixed(messages.get("lengths.letters", length), "length"), count),
                words);
    }

    /** The blanks are one stop for Tab, and the arrow keys move among them. */
    private void step(KeyEvent key, Button from) {
        if (key.getCode().isArrowKey()) {
            key.consume();
            List<Button> all = List.copyOf(buttons.values());
            int step = key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.UP ? -1 : 1;
            Button to = all.get(Math.floorMod(all.indexOf(from) + step, all.size()));
            from.setFocusTraversable(false);
            to.setFocusTraversable(true);
            to.requestFocus();
            to.fire();
        }
    }

    private void show(Puzzle puzzle) {
        found.setText(Integer.toString(puzzle.found()));
        total.setText(messages.get("puzzle.of", puzzle.blanks().size()));
        bonus.setText(messages.get("puzzle.bonus", puzzle.bonus().size()));
        bonus.setVisible(!puzzle.bonus().isEmpty());
        bonusWords.setText(puzzle.bonus().stream()
                .map(answer -> model.game().spelling(answer.text()))
                .collect(Collectors.joining("   ", "★  ", "")));
        Nodes.showIf(bonusWords, !puzzle.bonus().isEmpty());
        progress.show(puzzle);
        counts.forEach((length, count) -> {
            long left = puzzle.left().stream()
                    .filter(blank -> blank.answer().length() == length)
                    .count();
            count.setText(left == 0 ? "✓" : messages.get("puzzle.toGo", left));
            count.pseudoClassStateChanged(FOUND, left == 0);
        });
        puzzle.blanks().forEach(blank -> show(blank, requireNonNull(buttons.get(blank.word()))));
    }

    private void show(Blank blank, Button button) {
        String clue = blank.found() || blank.target().clue().isEmpty()
                ? ""
                : "   " + blank.target().clue();
        String letters = BlankViewModel.masked(blank, model.game());
        button.setText(letters + clue);
        button.setAccessibleText(
                blank.found()
                        ? letters
                        : messages.get("lengths.letters", blank.answer().length()) + " " + letters.replace("•", "")
                                + clue);
        button.pseudoClassStateChanged(FOUND, blank.found());
    }

    private void markLatest(Puzzle before, Puzzle now) {
        if (now.found() > before.found()) {
            buttons.forEach((word, button) -> {
                boolean latest = now.blank(word).orElseThrow().found()
                        && !before.blank(word).orElseThrow().found();
                button.pseudoClassStateChanged(LATEST, latest);
                if (latest) {
                    Nodes.scrollTo(scroll, button);
                }
            });
        }
    }

    private void markChosen(Optional<Blank> chosen) {
        buttons.forEach((word, button) ->
                button.pseudoClassStateChanged(CHOSEN, chosen.map(Blank::word).equals(Optional.of(word))));
        chosen.map(blank -> buttons.get(blank.word())).ifPresent(button -> Nodes.scrollTo(scroll, button));
    }
}
