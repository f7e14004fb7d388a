package wordtray.app.settings;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Switch;
import wordtray.app.scene.Nodes;
import wordtray.lexicon.files.Import;
import wordtray.text.Messages;

/** One imported file: its name, which can be edited in place, whether it is in use, and a way to remove it. */
final class ImportRow extends HBox {

    ImportRow(Import copy, ImportsViewModel model, Messages messages) {
        getStyleClass().add("import-row");
        Label kind = Labels.of(messages.get("imports." + copy.kind()), "quiet", "import-kind");
        TextField name = new TextField(copy.name());
        Labels.name(name, messages.get("imports.name", copy.name()));
        name.setOnAction(_ -> model.rename(copy, name.getText()));
        name.focusedProperty().subscribe((_, focused) -> {
            if (!focused && getParent() != null) {
                model.rename(copy, name.getText());
            }
        });
        setHgrow(name, Priority.ALWAYS);
        getChildren().addAll(kind, name, use(copy, model, messages), remove(copy, model, messages));
    }

    private static Node use(Import copy, ImportsViewModel model, Messages messages) {
        Switch use = new Switch();
        use.setText(messages.get("imports.use"));
        use.setAccessibleText(messages.get("imports.use.named", copy.name()));
        use.setMinWidth(USE_PREF_SIZE);
        Nodes.whileShown(use, _ -> model.isInUse(copy).subscribe(use::setSelected));
        use.selectedProperty().subscribe((_, used) -> model.use(copy, used));
        return use;
    }

    private static Node remove(Import copy, ImportsViewModel model, Messages messages) {
        Button remove = new Button(messages.get("imports.remove"));
        remove.getStyleClass().add("remove");
        remove.setMinWidth(USE_PREF_SIZE);
        remove.setOnAction(_ -> model.remove(copy));
        return remove;
    }
}
