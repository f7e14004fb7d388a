package wordtray.app.modes;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Board;

/** Binds {@code Paste.fxml}. */
public final class PasteView {
    /** Drawing a larger board at every key would hold up the typing. */
    private static final int MOST_PREVIEWED = 100;

    private final PasteViewModel model;

    @FXML
    private Label title;

    @FXML
    private Label about;

    @FXML
    private TextArea text;

    @FXML
    private Label line;

    @FXML
    private TrayView preview;

    @FXML
    private Button paste;

    @FXML
    private Button start;

    public PasteView(PasteViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        title.setText(model.title());
        about.setText(model.say("about"));
        title.setLabelFor(text);
        text.setPromptText(model.say("prompt"));
        text.textProperty().bindBidirectional(model.textProperty());
        Views.leaveOnTab(text);
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && model.startsOnEnter()) {
                key.consume();
                model.start();
            }
        });
        line.textProperty().bind(model.line());
        Views.styleWhen(line, "rejected", model.isUnusable());
        model.preview().subscribe(typed -> {
            Optional<Board> shown = typed.filter(board -> board.faces().size() <= MOST_PREVIEWED);
            preview.setVisible(shown.isPresent());
            shown.ifPresent(preview::setBoard);
        });
        paste.setOnAction(_ -> {
            text.selectAll();
            text.paste();
        });
        start.setText(model.say("start"));
        start.disableProperty().bind(model.isUnusable());
        start.setOnAction(_ -> model.start());
        Views.shortcut(start, Shortcut.CONFIRM);
    }
}
