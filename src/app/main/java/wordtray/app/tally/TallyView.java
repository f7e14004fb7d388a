package wordtray.app.tally;

import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.text.Messages;

/** Binds {@code Tally.fxml}. */
public final class TallyView {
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

    public TallyViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.board());
        Labels.name(scroller, messages.get("review.players"));

        Keys.shortcut(score, Shortcut.CONFIRM);
        show(model.sheets().getFirst());
    }

    @FXML
    void add() {
        model.add();
        show(model.sheets().getLast());
        scroller.applyCss();
        scroller.layout();
        scroller.setHvalue(1);
    }

    @FXML
    void score() {
        model.score();
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    private void show(Sheet focused) {
        sheets.getChildren()
                .setAll(model.sheets().stream()
                        .map(sheet -> card(sheet, sheet.equals(focused)))
                        .toList());
    }

    private Node card(Sheet sheet, boolean focused) {
        TextField name = new TextField();
        name.setPromptText(model.unnamed(sheet));
        Labels.name(name, messages.get("tally.name", model.unnamed(sheet)));
        name.textProperty().bindBidirectional(sheet.nameProperty());
        TextArea words = new TextArea();
        words.setWrapText(true);
        words.setPromptText(messages.get("tally.prompt"));
        Labels.name(words, messages.get("tally.words", model.unnamed(sheet)));
        words.textProperty().bindBidirectional(sheet.textProperty());
        Keys.leaveOnTab(words);
        VBox.setVgrow(words, Priority.ALWAYS);
        name.setOnAction(_ -> words.requestFocus());
        Label problem = Labels.of("", "complaint");
        problem.setWrapText(true);
        problem.setMinHeight(Region.USE_PREF_SIZE);
        problem.textProperty().bind(sheet.problemProperty());
        Nodes.showWhen(problem, sheet.problemProperty().isNotEmpty());
        VBox card = new VBox(name, words, problem, footer(sheet));
        card.getStyleClass().addAll("card", "sheet-card");
        HBox.setHgrow(card, Priority.ALWAYS);
        if (focused) {
            Nodes.focusWhenShown(words);
        }
        return card;
    }

    private Node footer(Sheet sheet) {
        Label count = Labels.of("", "quiet");
        count.textProperty().bind(sheet.count());
        Button remove = new Button(messages.get("tally.remove"));
        remove.getStyleClass().add("flat");
        remove.visibleProperty().bind(model.mustKeep(sheet).not());
        remove.setOnAction(_ -> {
            model.remove(sheet);
            show(model.sheets().getFirst());
        });
        BorderPane.setAlignment(count, Pos.CENTER_LEFT);
        return new BorderPane(null, null, remove, null, count);
    }
}
