package wordtray.app.settings;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Switch;
import wordtray.app.common.Views;
import wordtray.data.files.Import;

/** One imported file: its name, which can be edited in place, whether it is in use, and a way to remove it. */
final class ImportRow extends HBox {

    ImportRow(Import copy, ImportsViewModel model) {
        getStyleClass().add("import-row");
        Label kind = Views.label(Messages.say("imports." + copy.kind()), "quiet", "import-kind");
        TextField name = new TextField(copy.name());
        Names.give(name, Messages.say("imports.name", copy.name()));
        name.setOnAction(_ -> model.rename(copy, name.getText()));
        name.focusedProperty().subscribe((_, focused) -> {
            if (!focused && getParent() != null) {
                model.rename(copy, name.getText());
            }
        });
        setHgrow(name, Priority.ALWAYS);
        getChildren().addAll(kind, name, use(copy, model), remove(copy, model));
    }

    private static Node use(Import copy, ImportsViewModel model) {
        Switch use = new Switch();
        use.setText(Messages.say("imports.use"));
        use.setAccessibleText(Messages.say("imports.use.named", copy.name()));
        use.setMinWidth(USE_PREF_SIZE);
        Views.whileShown(use, _ -> model.isInUse(copy).subscribe(use::setSelected));
        use.selectedProperty().subscribe((_, used) -> model.use(copy, used));
        return use;
    }

    /** The player may have no other copy, so it takes a second press. */
    private static Node remove(Import copy, ImportsViewModel model) {
        Button remove = new Button(Messages.say("imports.remove"));
        remove.getStyleClass().add("remove");
        remove.setMinWidth(USE_PREF_SIZE);
        remove.setOnAction(_ -> {
            if (remove.getStyleClass().contains("destructive")) {
                model.remove(copy);
            } else {
                remove.getStyleClass().add("destructive");
                remove.setText(Messages.say("imports.remove.sure"));
            }
        });
        remove.focusedProperty().subscribe((_, focused) -> {
            if (!focused) {
                remove.getStyleClass().remove("destructive");
                remove.setText(Messages.say("imports.remove"));
            }
        });
        return remove;
    }
}
