package wordtray.app.trail;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Stars;
import wordtray.app.pictures.Picture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.puzzle.Trail;
import wordtray.core.puzzle.TrailProgress;
import wordtray.text.Messages;

/** Binds {@code Trail.fxml}: a winding row of stops for each chapter, and the fresh puzzles beyond. */
public final class TrailView {

    @Bound
    private final TrailViewModel model;

    private final Messages messages;

    @FXML
    private Label earned;

    @FXML
    private ScrollPane scroll;

    @FXML
    private Pane chapters;

    @FXML
    private Pane fresh;

    @FXML
    private Button next;

    public TrailView(TrailViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        model.progress().subscribe(progress -> progress.ifPresent(this::show));
        for (Difficulty difficulty : Difficulty.values()) {
            Button button = new Button(messages.get("difficulty." + difficulty));
            button.setId(difficulty.name());
            button.setOnAction(_ -> model.playFresh(difficulty));
            fresh.getChildren().add(button);
        }
        Nodes.focusWhenShown(next);
    }

    private void show(TrailProgress progress) {
        earned.setText(messages.get("trail.stars", progress.allStars(), Trail.LENGTH * Puzzle.STARS));
        chapters.getChildren()
                .setAll(IntStream.rangeClosed(1, Trail.CHAPTERS)
                        .mapToObj(chapter -> chapter(chapter, progress))
                        .toList());
        Node current =
                chapters.getChildren().get(Trail.chapterOf(progress.next().orElse(Trail.LENGTH)) - 1);
        Platform.runLater(() -> Nodes.scrollTo(scroll, current));
    }

    private Node chapter(int chapter, TrailProgress progress) {
        String kind = Trail.difficultyOf(chapter)
                .map(difficulty -> "difficulty." + difficulty)
                .orElse("trail.pictures");
        VBox name = new VBox(
                Labels.of(messages.get("trail.chapter", chapter), "heading"), Labels.of(messages.get(kind), "quiet"));
        name.getStyleClass().add("chapter-name");
        StopRow stops = new StopRow(Trail.numbersIn(chapter).stream()
                .map(number -> stop(number, progress))
                .toList());
        HBox.setHgrow(stops, Priority.ALWAYS);
        HBox row = new HBox(new Picture(Trail.EMBLEMS.get(chapter - 1)), name, stops);
        row.getStyleClass().addAll("chapter", "tint-" + chapter % 4);
        row.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("ahead"),
                Trail.numbersIn(chapter).stream().noneMatch(progress::isOpen));
        return row;
    }

    private Node stop(int number, TrailProgress progress) {
        Button button = new Button(Integer.toString(number));
        button.setId("stop" + number);
        button.setDisable(!progress.isOpen(number));
        button.setAccessibleText(
                messages.get("trail.place", number) + ", " + messages.get("puzzle.stars", progress.stars(number)));
        button.pseudoClassStateChanged(PseudoClass.getPseudoClass("starred"), progress.stars(number) > 0);
        button.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("next"), progress.next().equals(OptionalInt.of(number)));
        button.setOnAction(_ -> model.play(number));
        button.focusedProperty().subscribe((_, focused) -> {
            if (focused && button.isFocusVisible()) {
                Nodes.scrollTo(scroll, button);
            }
        });
        Stars stars = new Stars(progress.stars(number));
        stars.setVisible(progress.isOpen(number));
        VBox stop = new VBox(button, stars);
        stop.getStyleClass().add("stop");
        return stop;
    }
}
