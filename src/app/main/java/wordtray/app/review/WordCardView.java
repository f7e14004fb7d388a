package wordtray.app.review;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.lexicon.language.Definition;
import wordtray.text.MeaningTexts;
import wordtray.text.Messages;

/** Binds {@code WordCard.fxml}. */
public final class WordCardView {

    @Bound
    private final WordCardViewModel model;

    private final Messages messages;

    @FXML
    private Button star;

    @FXML
    private Button hide;

    @FXML
    private Button add;

    @FXML
    private Pane senses;

    public WordCardView(WordCardViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    @FXML
    void initialize() {
        bind(star, model.starred(), Selection.Kind.WORD);
        bind(hide, model.hidden(), Selection.Kind.WORD);
        bind(add, model.added(), Selection.Kind.UNLISTED);

        model.definitionProperty().subscribe(this::show);
    }

    @FXML
    void toggleStarred() {
        model.starred().toggle();
    }

    @FXML
    void toggleHidden() {
        model.hidden().toggle();
    }

    @FXML
    void toggleAdded() {
        model.added().toggle();
    }

    /** The button's id names its two messages. */
    private void bind(Button button, WordCardViewModel.Mark mark, Selection.Kind kind) {
        Nodes.showWhen(button, model.selection().map(selected -> selected.kind() == kind));
        Nodes.styleWhen(button, "starred", mark.isSet());
        button.textProperty()
                .bind(mark.isSet().map(set -> messages.get("card." + button.getId() + (set ? ".undo" : ""))));
    }

    private void show(@Nullable Definition definition) {
        senses.getChildren().clear();
        if (definition == null) {
            return;
        }
        MeaningTexts texts = messages.meanings();
        boolean defined = !definition.senses().isEmpty();
        if (!defined && !definition.grammar().isEmpty()) {
            senses.getChildren().add(line("", texts.grammar(definition)));
        }
        definition
                .senses()
                .forEach(sense -> senses.getChildren().add(line(texts.label(sense, definition) + "  ", sense.gloss())));
        Label footnote = new Label(defined ? texts.sources(definition) : texts.absence(definition));
        footnote.setId("footnote");
        footnote.setWrapText(true);
        footnote.getStyleClass().add("date");
        senses.getChildren().add(footnote);
    }

    private static TextFlow line(String label, String gloss) {
        Text part = new Text(label);
        part.getStyleClass().add("part");
        Text meaning = new Text(gloss);
        meaning.getStyleClass().add("gloss");
        return new TextFlow(part, meaning);
    }
}
