package wordtray.app.share;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import wordtray.app.controls.FormRow;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds {@code Share.fxml}. */
public final class ShareView {

    @Bound
    private final ShareViewModel model;

    private final Messages messages;

    @FXML
    private Pane daily;

    @FXML
    private Pane dailyLines;

    @FXML
    private Button copyDaily;

    @FXML
    private FormRow codeRow;

    @FXML
    private TextField sender;

    @FXML
    private TextField code;

    @FXML
    private Button copyCode;

    public ShareView(ShareViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    @FXML
    void initialize() {
        codeRow.setTitle(model.title());
        codeRow.setAbout(model.about());
        Labels.name(sender, messages.get("scores.name"));
        Labels.name(code, model.title());

        Nodes.showWhen(daily, model.dailyResult().map(Optional::isPresent));
        model.dailyResult().subscribe(result -> result.ifPresent(this::show));
        sender.textProperty().bindBidirectional(model.nameProperty());
        sender.textProperty().subscribe((_, _) -> {
            if (sender.isFocused()) {
                model.rememberName();
            }
        });
        model.code().subscribe((_, _) -> copyCode.setText(messages.get("share.copy")));
    }

    @FXML
    void copyDaily() {
        model.dailyResult().getValue().ifPresent(result -> copy(result.text(), copyDaily));
    }

    @FXML
    void copyCode() {
        model.rememberName();
        copy(model.message(), copyCode);
    }

    /** The squares are drawn, since not every system has a font that colours them. */
    private void show(DailyResult result) {
        dailyLines.getChildren().setAll(Labels.of(result.title(), "holder"));
        for (DailyResult.Row row : result.rows()) {
            HBox line = new HBox();
            for (int index = 0; index < DailyResult.SQUARES; index++) {
                Region square = new Region();
                square.getStyleClass()
                        .addAll(
                                "square",
                                index < row.filled() ? row.colour().name().toLowerCase(Locale.ROOT) : "unfilled");
                line.getChildren().add(square);
            }
            line.getChildren().add(new Label(row.text()));
            dailyLines.getChildren().add(line);
        }
        if (!result.streak().isEmpty()) {
            dailyLines.getChildren().add(new Label(result.streak()));
        }
    }

    private void copy(String text, Button pressed) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        Stream.of(copyDaily, copyCode)
                .forEach(each -> each.setText(messages.get(each.equals(pressed) ? "share.copied" : "share.copy")));
    }
}
