package wordtray.app.settings;

import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.Pane;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.common.Choice;
import wordtray.app.common.Choosers;
import wordtray.app.common.FormRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.data.files.Import;
import wordtray.data.language.Language;
import wordtray.data.text.Wording;

/** Binds {@code Words.fxml}: the language, the player's lists and dice, and their own words. */
public final class WordsView {
    private final Choice<String> tag;
    private final ImportsViewModel imports;
    private final OwnWordsViewModel ownWords;

    @FXML
    private FormRow languageRow;

    @FXML
    private ChoiceBox<String> language;

    @FXML
    private Button importWords;

    @FXML
    private Button importDice;

    @FXML
    private Pane copies;

    @FXML
    private Pane added;

    @FXML
    private Pane hidden;

    public WordsView(Choice<String> tag, ImportsViewModel imports, OwnWordsViewModel ownWords) {
        this.tag = tag;
        this.imports = imports;
        this.ownWords = ownWords;
    }

    @FXML
    void initialize() {
        Choosers.bind(language, tag);
        languageRow
                .aboutProperty()
                .bind(language.valueProperty().map(Language::new).map(WordsView::describe));
        importWords.setOnAction(_ -> chooseFile(Import.Kind.WORDS));
        importDice.setOnAction(_ -> chooseFile(Import.Kind.DICE));
        imports.copies().subscribe(this::showCopies);
        showCopies();
        Views.showWhen(copies, Bindings.isNotEmpty(imports.copies()));
        Views.whileShown(
                added,
                _ -> ownWords.follow()
                        .and(ownWords.added()
                                .subscribe(words -> show(words, added, word -> ownWords.setAdded(word, false))))
                        .and(ownWords.hidden()
                                .subscribe(words -> show(words, hidden, word -> ownWords.setHidden(word, false)))));
    }

    private static String describe(Language language) {
        return Messages.say("language.about", language.hasTiers() ? 1 : 0, language.hasMeanings() ? 1 : 0);
    }

    private void showCopies() {
        copies.getChildren()
                .setAll(imports.copies().stream()
                        .map(copy -> new ImportRow(copy, imports))
                        .toList());
    }

    private static void show(List<String> words, Pane chips, Consumer<String> undo) {
        Views.showIf(chips, !words.isEmpty());
        chips.getChildren()
                .setAll(words.stream()
                        .map(word -> {
                            Button chip = new Button(Wording.excerpt(word), new FontIcon(Feather.X));
                            chip.setContentDisplay(ContentDisplay.RIGHT);
                            chip.setAccessibleText(Messages.say("ownWords.undo", word));
                            chip.setOnAction(_ -> undo.accept(word));
                            return chip;
                        })
                        .toList());
    }

    private void chooseFile(Import.Kind kind) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Messages.say("imports.title." + kind));
        File file = chooser.showOpenDialog(copies.getScene().getWindow());
        if (file != null) {
            imports.add(kind, file.toPath());
        }
    }
}
