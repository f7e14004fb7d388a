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
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;
import wordtray.app.tray.TrayView;

/** Binds {@code Tally.fxml}. */
public final class TallyView {
    private final TallyViewModel model;

    @FXML
    private Button home;

    @FXML
    private Button add;

    @FXML
    private Button score;

    @FXML
    private TrayView tray;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane sheets;

    public TallyView(TallyViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        tray.setBoard(model.board());
        Names.give(scroller, Messages.say("review.players"));
        home.setOnAction(_ -> model.goHome());
        add.disableProperty().bind(model.isFull());
        add.setOnAction(_ -> {
            model.add();
            show(model.sheets().getLast());
            scroller.applyCss();
            scroller.layout();
            scroller.setHvalue(1);
        });
        score.disableProperty().bind(model.isFaulty());
        score.setOnAction(_ -> model.score());
        Views.shortcut(score, Shortcut.CONFIRM);
        show(model.sheets().getFirst());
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
        Names.give(name, Messages.say("tally.name", model.unnamed(sheet)));
        name.textProperty().bindBidirectional(sheet.nameProperty());
        TextArea words = new TextArea();
        words.setWrapText(true);
        words.setPromptText(Messages.say("tally.prompt"));
        Names.give(words, Messages.say("tally.words", model.unnamed(sheet)));
        words.textProperty().bindBidirectional(sheet.textProperty());
        Views.leaveOnTab(words);
        VBox.setVgrow(words, Priority.ALWAYS);
        name.setOnAction(_ -> words.requestFocus());
        Label problem = Views.label("", "complaint");
        problem.setWrapText(true);
        problem.setMinHeight(Region.USE_PREF_SIZE);
        problem.textProperty().bind(sheet.problem());
        Views.showWhen(problem, sheet.problem().isNotEmpty());
        VBox card = new VBox(name, words, problem, footer(sheet));
        card.getStyleClass().addAll("card", "sheet-card");
        HBox.setHgrow(card, Priority.ALWAYS);
        if (focused) {
            Views.focusWhenShown(words);
        }
        return card;
    }

    private Node footer(Sheet sheet) {
        Label count = Views.label("", "quiet");
        count.textProperty().bind(sheet.count());
        Button remove = new Button(Messages.say("tally.remove"));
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
