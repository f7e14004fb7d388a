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
    private Button hide;

    @FXML
    private Button add;

    @FXML
    private Label remark;

    @FXML
    private Pane senses;

    @FXML
    private Hyperlink lookUp;

    public WordCardView(WordCardViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        word.textProperty().bind(model.selection().map(Selection::title));
        facts.textProperty().bind(model.selection().map(Selection::facts));
        bind(star, model.starred(), Selection.Kind.WORD);
        bind(hide, model.hidden(), Selection.Kind.WORD);
        bind(add, model.added(), Selection.Kind.UNLISTED);
        remark.textProperty().bind(model.remark());
        Views.showWhen(remark, remark.textProperty().isNotEmpty());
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

    /** The button's id names its two messages. */
    private void bind(Button button, WordCardViewModel.Mark mark, Selection.Kind kind) {
        Views.showWhen(button, model.selection().map(selected -> selected.kind() == kind));
        Views.styleWhen(button, "starred", mark.isSet());
        button.textProperty()
                .bind(mark.isSet().map(set -> Messages.say("card." + button.getId() + (set ? ".undo" : ""))));
        button.setOnAction(_ -> mark.toggle());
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
