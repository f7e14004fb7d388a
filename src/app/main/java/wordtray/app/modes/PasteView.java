package wordtray.app.modes;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.controls.Choosers;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Board;

/** Binds {@code Paste.fxml}. */
public final class PasteView {
    /** Drawing a larger board at every key would hold up the typing. */
    private static final int MOST_PREVIEWED = 100;

    @FXML
    private Label title;

    @FXML
    private TextArea text;

    @FXML
    private Label line;

    @FXML
    private TrayView preview;

    @FXML
    private Button start;

    @FXML
    private SegmentedButton rules;

    @FXML
    private ChoiceBox<Integer> minLength;

    private final PasteViewModel model;

    public PasteView(PasteViewModel model) {
        this.model = model;
    }

    public PasteViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        title.setLabelFor(text);
        text.textProperty().bindBidirectional(model.textProperty());
        Choosers.bind(rules, model.rules());
        Choosers.bind(minLength, model.minLength());
        Keys.leaveOnTab(text);
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && model.startsOnEnter()) {
                key.consume();
                model.start();
            }
        });
        Nodes.styleWhen(line, "rejected", model.unusableProperty());
        model.preview().subscribe(typed -> {
            Optional<Board> shown = typed.filter(board -> board.faces().size() <= MOST_PREVIEWED);
            preview.setVisible(shown.isPresent());
            shown.ifPresent(preview::setBoard);
        });
        Keys.shortcut(start, Shortcut.CONFIRM);
    }

    @FXML
    void paste() {
        text.selectAll();
        text.paste();
    }

    @FXML
    void start() {
        model.start();
    }
}
