package wordtray.app.settings;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SearchableComboBox;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.Labels;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;

/** Binds {@code Import.fxml}. */
public final class ImportView {

    @Bound
    private final ImportViewModel model;

    private final Messages messages;

    @FXML
    private TextArea text;

    @FXML
    private TextField name;

    @FXML
    private SearchableComboBox<Optional<Language>> letters;

    @FXML
    private Pane words;

    @FXML
    private Button use;

    public ImportView(ImportViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        text.textProperty().bindBidirectional(model.textProperty());
        name.textProperty().bindBidirectional(model.nameProperty());
        Labels.name(text, messages.get("import.text"));
        Keys.leaveOnTab(text);
        Keys.shortcut(use, Shortcut.CONFIRM);
        Choosers.bind(letters, model.letters(), messages);
        Nodes.whileShown(
                words,
                _ -> model.words()
                        .subscribe(read -> words.getChildren()
                                .setAll(read.stream()
                                        .map(word -> Labels.of(word, "chip"))
                                        .toList())));
        Nodes.focusWhenShown(text);
    }

    @FXML
    void open() {
        FileDialogs.open(text, messages.get("import.title")).ifPresent(model::open);
    }
}
