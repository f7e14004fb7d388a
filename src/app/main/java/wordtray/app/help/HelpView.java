package wordtray.app.help;

import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Labels;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.app.scores.ScoreBands;
import wordtray.text.Messages;

/** Binds {@code Help.fxml}. */
public final class HelpView {
    @FXML
    private ScrollPane scroller;

    @FXML
    private ScoreBands bands;

    @FXML
    private Pane playKeys;

    @FXML
    private Pane windowKeys;

    @Bound
    private final HelpViewModel model;

    private final Messages messages;

    public HelpView(HelpViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        model.bands().subscribe(bands::show);
        Shortcut[] shortcuts = Shortcut.values();
        for (int index = 0; index < shortcuts.length; index++) {
            (index < shortcuts.length / 2 ? playKeys : windowKeys).getChildren().add(row(shortcuts[index]));
        }
        Nodes.focusWhenShown(scroller);
    }

    private Node row(Shortcut shortcut) {
        Label name = new Label(messages.get("shortcut." + shortcut));
        String keys = shortcut.keys()
                .getDisplayText()
                .replace("Ctrl", messages.get("key.Ctrl"))
                .replace("Shift", messages.get("key.Shift"));
        BorderPane.setAlignment(name, Pos.CENTER_LEFT);
        return new BorderPane(null, null, Labels.fixed(keys, "chip"), null, name);
    }
}
