package wordtray.app.tally;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.text.Messages;

/** Binds {@code Tally.fxml}. */
public final class TallyView {

    @Bound
    private final TallyViewModel model;

    private final Messages messages;

    @FXML
    private Button score;

    @FXML
    private TrayView tray;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane sheets;

    public TallyView(TallyViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.board());
        Labels.name(scroller, messages.get("review.players"));

        Keys.shortcut(score, Shortcut.CONFIRM);
        model.sheets()
                .forEach(sheet -> sheets.getChildren()
                        .add(card(sheet, sheets.getChildren().isEmpty())));
    }

    private Node card(Sheet sheet, boolean focused) {
        TextArea words = new TextArea();
        words.setWrapText(true);
        words.setPromptText(messages.get("tally.prompt"));
        Labels.name(words, messages.get("tally.words", sheet.name()));
        words.textProperty().bindBidirectional(sheet.textProperty());
        Keys.leaveOnTab(words);
        VBox.setVgrow(words, Priority.ALWAYS);
        Label problem = Labels.of("", "complaint");
        problem.setWrapText(true);
        problem.setMinHeight(Region.USE_PREF_SIZE);
        problem.textProperty().bind(sheet.problem());
        Nodes.showWhen(problem, problem.textProperty().isNotEmpty());
        Label count = Labels.of("", "quiet");
        count.textProperty().bind(sheet.count());
        VBox card = new VBox(Labels.of(sheet.name(), "heading"), words, problem, count);
        card.getStyleClass().addAll("card", "sheet-card");
        HBox.setHgrow(card, Priority.ALWAYS);
        if (focused) {
            Nodes.focusWhenShown(words);
        }
        return card;
    }
}
