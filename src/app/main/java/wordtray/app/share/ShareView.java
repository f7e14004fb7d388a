package wordtray.app.share;

import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Pane;
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Views;

/** Binds {@code Share.fxml}. */
public final class ShareView {
    private final ShareViewModel model;

    @FXML
    private Pane daily;

    @FXML
    private Label dailyText;

    @FXML
    private Button copyDaily;

    @FXML
    private TextField boardCode;

    @FXML
    private Button copyBoard;

    @FXML
    private Pane challenge;

    @FXML
    private TextField sender;

    @FXML
    private TextField challengeCode;

    @FXML
    private Label problem;

    @FXML
    private Button copyChallenge;

    public ShareView(ShareViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Names.give(sender, Messages.say("scores.name"));
        Names.give(challengeCode, Messages.say("share.challenge"));
        Names.give(boardCode, Messages.say("share.board"));
        dailyText.setText(model.dailyResult());
        Views.showIf(daily, !dailyText.getText().isEmpty());
        boardCode.setText(model.boardCode());
        Views.showIf(challenge, model.canChallenge());
        sender.textProperty().bindBidirectional(model.nameProperty());
        challengeCode.textProperty().bind(model.challengeProperty());
        problem.textProperty().bind(model.problemProperty());
        Views.showWhen(problem, model.problemProperty().isNotEmpty());
        copyChallenge.disableProperty().bind(problem.visibleProperty());
        copyChallenge.addEventHandler(ActionEvent.ACTION, _ -> model.rememberName());
        copies(copyDaily, dailyText.textProperty());
        copies(copyBoard, boardCode.textProperty());
        copies(copyChallenge, challengeCode.textProperty());
    }

    private void copies(Button button, StringProperty text) {
        button.setOnAction(_ -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.get()));
            Stream.of(copyDaily, copyBoard, copyChallenge)
                    .forEach(each -> each.setText(Messages.say(each.equals(button) ? "share.copied" : "share.copy")));
        });
        text.subscribe((_, _) -> button.setText(Messages.say("share.copy")));
    }
}
