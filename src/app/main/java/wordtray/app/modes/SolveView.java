package wordtray.app.modes;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.controls.Choosers;
import wordtray.app.navigation.Shortcut;
import wordtray.app.pictures.TrayPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;

/** Binds {@code Solve.fxml}. */
public final class SolveView {
    /** Drawing a larger board at every key would hold up the typing. */
    private static final int MOST_PREVIEWED = 100;

    @Bound
    private final SolveViewModel model;

    @FXML
    private Label about;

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

    public SolveView(SolveViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        about.setLabelFor(text);
        text.textProperty().bindBidirectional(model.textProperty());
        Choosers.bind(rules, model.rules());
        Choosers.bind(minLength, model.minLength());
        Keys.leaveOnTab(text);
        Nodes.styleWhen(line, "rejected", model.unusable());
        model.preview()
                .subscribe(typed ->
                        preview.setBoard(typed.filter(board -> board.faces().size() <= MOST_PREVIEWED)
                                .orElseGet(TrayPicture::unknown)));
        Keys.shortcut(start, Shortcut.CONFIRM);
        Nodes.focusWhenShown(text);
    }

    @FXML
    void paste() {
        text.selectAll();
        text.paste();
    }
}
