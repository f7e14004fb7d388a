package wordtray.app.welcome;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SearchableComboBox;
import wordtray.app.controls.Choosers;
import wordtray.app.scene.Nodes;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** Binds {@code FirstRun.fxml}. */
public final class FirstRunView {
    private final FirstRunViewModel model;
    private final Messages messages;

    @FXML
    private Pane translations;

    @FXML
    private SearchableComboBox<Language> language;

    @FXML
    private Button goOn;

    public FirstRunView(FirstRunViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Choosers.fill(translations, model.translation(), Translation::tag);
        Choosers.bind(language, model.words(), messages);
        Nodes.focusWhenShown(goOn);
    }
}
