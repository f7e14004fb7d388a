package wordtray.app.settings;

import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.FileDialogs;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds {@code Words.fxml}: the player's lists and dice, and their own words. */
public final class WordsView {

    @FXML
    private Pane copies;

    @FXML
    private Pane added;

    @FXML
    private Pane hidden;

    private final WordsViewModel model;

    private final ImportsViewModel imports;
    private final Messages messages;

    public WordsView(WordsViewModel model, ImportsViewModel imports, Messages messages) {
        this.model = model;
        this.imports = imports;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        imports.copies().subscribe(this::showCopies);
        showCopies();
        model.added().subscribe(words -> show(words, added, model::removeAdded));
        model.hidden().subscribe(words -> show(words, hidden, model::removeHidden));
    }

    @FXML
    void importDice() {
        FileDialogs.open(copies, messages.get("imports.title.DICE")).ifPresent(imports::addDice);
    }

    private void showCopies() {
        Nodes.showIf(copies, !imports.copies().isEmpty());
        copies.getChildren()
                .setAll(imports.copies().stream()
                        .map(copy -> new ImportRow(copy, imports, messages))
                        .toList());
    }

    private void show(List<String> words, Pane chips, Consumer<String> undo) {
        Nodes.showIf(chips, !words.isEmpty());
        chips.getChildren().setAll(words.stream().map(word -> chip(word, undo)).toList());
    }

    private Button chip(String word, Consumer<String> undo) {
        Button chip = new Button(Messages.excerpt(word), new FontIcon(Feather.X));
        chip.setContentDisplay(ContentDisplay.RIGHT);
        chip.setAccessibleText(messages.get("ownWords.undo", word));
        chip.setOnAction(_ -> undo.accept(word));
        return chip;
    }
}
