package wordtray.app.review;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.app.review.ReviewViewModel.Selection;
import wordtray.data.language.Definition;

/** Binds {@code WordCard.fxml}. */
public final class WordCardView {
    private final WordCardViewModel model;

    @FXML
    private Label word;

    @FXML
    private Label origin;

    @FXML
    private Label facts;

    @FXML
    private Button star;

    @FXML
    private Pane senses;

    @FXML
    private Hyperlink lookUp;

    public WordCardView(WordCardViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        word.textProperty().bind(model.selection().map(Selection::word));
        facts.textProperty().bind(model.selection().map(Selection::facts));
        Views.showWhen(star, model.selection().map(Selection::isWord));
        Views.styleWhen(star, "starred", model.isStarred());
        star.textProperty()
                .bind(model.isStarred().map(starred -> Messages.say(starred ? "practice.drop" : "practice.star")));
        star.setOnAction(_ -> model.toggleStar());
        origin.textProperty().bind(model.definitionProperty().map(Definition::origin));
        Views.showWhen(
                lookUp,
                model.definitionProperty()
                        .map(found -> found.senses().isEmpty() && !found.filtered())
                        .orElse(false));
        Views.showWhen(origin, origin.textProperty().isNotEmpty());
        lookUp.setOnAction(_ -> model.lookUp());
        model.definitionProperty().subscribe(this::show);
    }

    private void show(@Nullable Definition definition) {
        senses.getChildren().clear();
        if (definition != null && definition.senses().isEmpty()) {
            senses.getChildren().add(line("", definition.absence()));
        } else if (definition != null) {
            definition
                    .senses()
                    .forEach(sense -> senses.getChildren().add(line(definition.label(sense) + "  ", sense.gloss())));
        }
    }

    private static TextFlow line(String label, String gloss) {
        Text part = new Text(label);
        part.getStyleClass().add("part");
        Text meaning = new Text(gloss);
        meaning.getStyleClass().add("gloss");
        return new TextFlow(part, meaning);
    }
}
