package wordtray.app.puzzle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Subscription;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.entry.EntryRow;
import wordtray.app.entry.Feedback;
import wordtray.app.entry.WordEntry;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.scene.ViewLoader;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.mode.Round;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.puzzle.Trail;
import wordtray.text.Messages;

/** Binds {@code Puzzle.fxml}: the tray, beside the words or the pictures to find. */
public final class PuzzleView {

    @Bound
    private final PuzzleViewModel model;

    private final BlankViewModel asking;
    private final Function<Round, FinaleViewModel> finale;
    private final Effects effects;
    private final ViewLoader views;
    private final Messages messages;
    private Optional<Cell> pressed = Optional.empty();

    @FXML
    private Pane root;

    @FXML
    private Pane steps;

    @FXML
    private Pane titles;

    @FXML
    private ToggleButton letterCase;

    @FXML
    private Button hint;

    @FXML
    private Button rotate;

    @FXML
    private Button finish;

    @FXML
    private Button map;

    @FXML
    private TrayView tray;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    @FXML
    private Label tip;

    @FXML
    private BorderPane side;

    public PuzzleView(
            PuzzleViewModel model,
            BlankViewModel asking,
            Function<Round, FinaleViewModel> finale,
            Effects effects,
            ViewLoader views) {
        this.model = model;
        this.asking = asking;
        this.finale = finale;
        this.effects = effects;
        this.views = views;
        this.messages = views.messages();
    }

    @FXML
    void initialize() {
        boolean pictures = model.puzzle().get().hasPictures();
        bindHeader(pictures);
        bindTray(pictures);
        side.setCenter(
                pictures
                        ? new PictureCards(model, effects, messages)
                        : views.load(new BlanksView(model, asking, messages)));
        Nodes.whileShown(side, scene -> Keys.shortcut(scene, Shortcut.HINT.keys(), model::hint));
        side.addEventHandler(MouseEvent.MOUSE_CLICKED, _ -> focusField());
        model.puzzle().subscribe((before, now) -> celebrate(before, now));
        model.finished().subscribe(round -> round.ifPresent(this::showFinale));
        Nodes.whileShown(root, this::begin);
    }

    @FXML
    void rotate() {
        model.rotate();
        focusField();
    }

    /** The first press asks whether it was meant. */
    @FXML
    void finish() {
        if (finish.getText().equals(messages.get("puzzle.giveUp"))) {
            finish.setText(messages.get("puzzle.giveUp.sure"));
        } else {
            model.review();
        }
    }

    private void bindHeader(boolean pictures) {
        root.pseudoClassStateChanged(PseudoClass.getPseudoClass("pictures"), pictures);
        Stream.of(titles, rotate, finish, tip).forEach(node -> Nodes.showIf(node, !pictures));
        Stream.of(steps, letterCase, hint).forEach(node -> Nodes.showIf(node, pictures));
        Nodes.showIf(map, model.place().isPresent());
        letterCase.selectedProperty().bindBidirectional(model.lowerCase());
        Keys.shortcut(rotate, Shortcut.ROTATE);
        Keys.shortcut(finish, Shortcut.FINISH);

        model.feedback().subscribe((_, _) -> finish.setText(messages.get("puzzle.giveUp")));
        model.place()
                .ifPresent(place -> Trail.numbersIn(Trail.chapterOf(place)).forEach(number -> {
                    Region step = new Region();
                    step.getStyleClass()
                            .addAll("step-dot", number == place ? "here" : number < place ? "behind" : "ahead");
                    steps.getChildren().add(step);
                }));
    }

    private void bindTray(boolean pictures) {
        tray.setBoard(model.game().solved().board());
        tray.lowerCaseProperty().bind(model.lowerCase());
        model.lowerCase().subscribe(model.builder()::setLowerCase);
        tray.turnTo(model.quarterTurns().get(), false);
        model.quarterTurns().subscribe((_, turns) -> tray.turnTo(turns.intValue(), effects.isAnimated()));
        WordEntry entry = new WordEntry(model.builder(), tray, field, verdict, effects, messages);
        entry.connect(root);
        model.feedback().subscribe((_, feedback) -> answer(feedback, entry, pictures));
        ObservableValue<Trace> path = model.shownPath();
        tray.traceProperty()
                .bind(model.builder()
                        .traceProperty()
                        .flatMap(making ->
                                making.isEmpty() ? path : model.builder().traceProperty()));
        Nodes.whileShown(
                tray,
                _ -> model.selection()
                        .subscribe(blank ->
                                tray.dice().point(blank.map(Blank::hintedDice).orElse(List.of())))
                        .and(model.puzzle().subscribe(this::markDice)));
        if (pictures) {
            verdict.setText("");
            Guide guide = new Guide(model.builder(), model.puzzle()::get);
            tray.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> pressed = tray.cellAt(press));
            tray.addEventHandler(
                    MouseEvent.MOUSE_RELEASED,
                    release -> tray.cellAt(release)
                            .filter(cell -> pressed.equals(Optional.of(cell)))
                            .ifPresentOrElse(
                                    cell -> {
                                        if (!guide.clicked(cell)) {
                                            tray.dice().flash(Trace.of(cell), false, effects.isAnimated());
                                        }
                                    },
                                    guide::forget));
        }
    }

    private void markDice(Puzzle puzzle) {
        Map<Cell, Integer> starts = puzzle.starts();
        tray.dice().number(starts);
        tray.dice().fade(puzzle.isComplete() ? Set.of() : puzzle.spentDice());
        boolean twoReadings = puzzle.solved().board().faces().stream()
                .anyMatch(face -> puzzle.solved().rules().readings(face).size() > 1);
        String advice = messages.get(starts.isEmpty() ? "puzzle.tip" : "puzzle.tip.numbers")
                + (twoReadings ? " " + messages.get("help.qu.optional") : "");
        tip.setText(puzzle.isComplete() ? "" : advice);
    }

    /** A beginner is told nothing in words, and only a picture's name is cheered. */
    private void answer(Feedback feedback, WordEntry entry, boolean pictures) {
        EntryRow row = feedback.rows().getFirst();
        boolean named =
                row.isAccepted() && model.puzzle().get().blank(row.word()).isPresent();
        if (named || !pictures) {
            entry.show(feedback);
        }
        if (pictures) {
            verdict.setText(named ? row.spelling() : "");
        }
    }

    private void celebrate(Puzzle before, Puzzle now) {
        if (now.hasPictures()) {
            return;
        }
        if (now.bonus().size() > before.bonus().size()) {
            effects.fly(
                    "★", true, tray.localToScreen(tray.getWidth() / 2, tray.getHeight() / 2), side.lookup("#bonus"));
        }
        if (now.stars() > before.stars() && !now.isComplete()) {
            effects.celebrate(Sound.LONG_WORD, side);
            effects.announce(messages.get("puzzle.stars", now.stars()) + ". " + messages.get("puzzle.tip.numbers"));
        }
    }

    private void showFinale(Round round) {
        Stream.of(finish, hint).forEach(node -> Nodes.showIf(node, false));
        field.setDisable(true);
        side.setTop(views.load(new FinaleView(finale.apply(round), messages)));
        effects.celebrate(Sound.CLEARED, tray);
        effects.announce(messages.get("puzzle.solved"));
    }

    private void focusField() {
        if (!field.isDisabled()) {
            field.requestFocus();
        }
    }

    private Subscription begin(Scene scene) {
        model.resume();
        focusField();
        Subscription minimising = scene.windowProperty()
                .flatMap(window -> ((Stage) window).iconifiedProperty())
                .subscribe((_, minimised) -> {
                    if (Boolean.TRUE.equals(minimised)) {
                        model.pause();
                    } else {
                        model.resume();
                    }
                });
        return minimising.and(model::pause).and(Keys.shortcut(scene, new KeyCodeCombination(KeyCode.ESCAPE), () -> {
            model.builder().cancel();
            focusField();
        }));
    }
}
