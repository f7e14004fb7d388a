package wordtray.app.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.coach.Family;
import wordtray.core.coach.Lesson;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** Binds {@code Families.fxml}. Up and Down choose a family, and Left and Right a word of it. */
public final class FamiliesView {

    @Bound
    private final FamiliesViewModel model;

    private final ReviewViewModel review;
    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private ListView<Family> families;

    @FXML
    private Pane lesson;

    @FXML
    private Label cost;

    @FXML
    private Label trend;

    public FamiliesView(FamiliesViewModel model, ReviewViewModel review, Messages messages) {
        this.model = model;
        this.review = review;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        families.setCellFactory(_ -> new FamilyCell());
        families.getSelectionModel().selectedItemProperty().subscribe((_, _) -> selectFirstWord());
        root.visibleProperty().subscribe((_, _) -> selectFirstWord());
        families.addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        model.families().subscribe(all -> {
            families.getItems().setAll(all);
            families.getSelectionModel().selectFirst();
        });
        Nodes.showWhen(lesson, model.lesson().map(Optional::isPresent));
        model.lesson().subscribe(shown -> shown.ifPresent(this::show));
    }

    private void show(Lesson shown) {
        cost.setText(messages.get("lesson.cost." + shown.habit(), shown.cost()));
        trend.setText(model.trend(shown));
    }

    private void selectFirstWord() {
        Family family = families.getSelectionModel().getSelectedItem();
        if (family != null && root.isVisible() && !review.missed().sealed().getValue()) {
            review.selectMissed(family.missed().getFirst());
        }
    }

    private void step(KeyEvent key) {
        Family family = families.getSelectionModel().getSelectedItem();
        if (family != null && (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT)) {
            key.consume();
            List<Answer> words = family.missed();
            int at = words.stream()
                    .map(Answer::text)
                    .toList()
                    .indexOf(review.selectionProperty().get().word());
            review.selectMissed(words.get(Math.floorMod(at + (key.getCode() == KeyCode.LEFT ? -1 : 1), words.size())));
        }
    }

    private final class FamilyCell extends ListCell<Family> {
        FamilyCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Family family, boolean empty) {
            super.updateItem(family, empty);
            setGraphic(family == null ? null : row(family));
            setAccessibleText(
                    family == null
                            ? null
                            : family.missed().stream()
                                    .map(answer -> review.spelling(answer.text()))
                                    .collect(Collectors.joining(", ")));
        }

        @Override
        protected double computePrefHeight(double width) {
            return super.computePrefHeight(getListView().getWidth());
        }

        private Node row(Family family) {
            VBox head = new VBox(Labels.fixed(review.spelling(family.head()), "holder"));
            Nodes.showIf(head, family.found().isPresent());
            family.found().ifPresent(_ -> head.getChildren().add(Labels.of(messages.get("family.had"), "date", "had")));
            head.getStyleClass().add("family-head");
            FlowPane words =
                    new FlowPane(family.missed().stream().map(this::word).toArray(Node[]::new));
            words.getStyleClass().add("chips");
            words.setAlignment(Pos.CENTER_LEFT);
            HBox.setHgrow(words, Priority.ALWAYS);
            HBox row = new HBox(head, words, Labels.fixed(messages.get("progress.points", family.points()), "quiet"));
            row.getStyleClass().add("family");
            return row;
        }

        private Node word(Answer answer) {
            Button word = new Button(review.spelling(answer.text()));
            word.getStyleClass().add("blank");
            word.setFocusTraversable(false);
            word.setOnAction(_ -> {
                families.getSelectionModel().select(getIndex());
                review.selectMissed(answer);
                families.requestFocus();
            });
            Nodes.styleWhen(
                    word,
                    "chosen",
                    review.selectionProperty().map(selection -> selection.word().equals(answer.text())));
            return word;
        }
    }
}
