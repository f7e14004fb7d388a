package wordtray.app.review;

import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.scene.Bound;
import wordtray.app.scene.ViewLoader;
import wordtray.app.tray.TrayView;

/** Binds {@code Review.fxml}: the result over the tray, the selected word's card, and the tabs of words. */
public final class ReviewView {

    @Bound
    private final ReviewViewModel model;

    private final Node result;
    private final Node wordCard;
    private final WordTabsView tabs;
    private final ViewLoader views;

    @FXML
    private Pane root;

    @FXML
    private BorderPane cardPlace;

    @FXML
    private BorderPane tabsPlace;

    @FXML
    private TrayView tray;

    public ReviewView(ReviewViewModel model, Node result, Node wordCard, WordTabsView tabs, ViewLoader views) {
        this.model = model;
        this.result = result;
        this.wordCard = wordCard;
        this.tabs = tabs;
        this.views = views;
    }

    @FXML
    void initialize() {
        root.getChildren().add(1, result);
        result.addEventFilter(ActionEvent.ACTION, _ -> Platform.runLater(tabs::focus));
        cardPlace.setCenter(wordCard);
        tabsPlace.setCenter(views.load(tabs));

        tray.setBoard(model.board());
        tray.numberedProperty().set(true);
        tray.traceProperty().bind(model.selectionProperty().map(Selection::trace));
        tray.turnTo(model.turns(), false);
    }
}
