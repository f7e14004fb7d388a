package wordtray.app.share;

import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import wordtray.app.controls.Labels;
import wordtray.text.Messages;

/** Binds {@code Share.fxml}. */
public final class ShareView {
    private final ShareViewModel model;
    private final Messages messages;

    @FXML
    private Button copyDaily;

    @FXML
    private TextField boardCode;

    @FXML
    private Button copyBoard;

    @FXML
    private TextField sender;

    @FXML
    private TextField challengeCode;

    @FXML
    private Button copyChallenge;

    public ShareView(ShareViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    public ShareViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        Labels.name(sender, messages.get("scores.name"));
        Labels.name(challengeCode, messages.get("share.challenge"));
        Labels.name(boardCode, messages.get("share.board"));

        sender.textProperty().bindBidirectional(model.nameProperty());
        model.challengeProperty().subscribe((_, _) -> copyChallenge.setText(messages.get("share.copy")));
    }

    @FXML
    void copyDaily() {
        copy(model.getDailyResult(), copyDaily);
    }

    @FXML
    void copyBoard() {
        copy(model.getBoardCode(), copyBoard);
    }

    @FXML
    void copyChallenge() {
        model.rememberName();
        copy(model.getChallenge(), copyChallenge);
    }

    private void copy(String text, Button pressed) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        Stream.of(copyDaily, copyBoard, copyChallenge)
                .forEach(each -> each.setText(messages.get(each.equals(pressed) ? "share.copied" : "share.copy")));
    }
}
