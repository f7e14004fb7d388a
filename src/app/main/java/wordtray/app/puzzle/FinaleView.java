package wordtray.app.puzzle;

import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds {@code Finale.fxml}. */
public final class FinaleView {

    @Bound
    private final FinaleViewModel model;

    private final Messages messages;

    private boolean typing;

    @FXML
    private Pane finale;

    @FXML
    private Button copy;

    @FXML
    private Button next;

    @FXML
    private Button nextPicture;

    FinaleView(FinaleViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        finale.addEventFilter(KeyEvent.KEY_PRESSED, this::ignoreTyping);
        Nodes.focusWhenShown(model.isWordless() ? nextPicture : next);
    }

    @FXML
    void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, model.result()));
        copy.setText(messages.get("share.copied"));
    }

    /** The Space or Enter that ends a word which was typed too late must not press a button. */
    private void ignoreTyping(KeyEvent key) {
        if (typing && (key.getCode() == KeyCode.SPACE || key.getCode() == KeyCode.ENTER)) {
            key.consume();
        }
        typing = key.getText().codePoints().anyMatch(Character::isLetter);
    }
}
