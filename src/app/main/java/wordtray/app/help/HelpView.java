package wordtray.app.help;

import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.common.Place;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;

/** Binds {@code Help.fxml}. */
public final class HelpView {
    private final HelpViewModel model;

    @FXML
    private Button demonstration;

    @FXML
    private Button about;

    @FXML
    private Button home;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Label game;

    @FXML
    private Pane bands;

    @FXML
    private Label terms;

    @FXML
    private Pane playKeys;

    @FXML
    private Pane windowKeys;

    public HelpView(HelpViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        demonstration.setOnAction(_ -> model.navigator().go(Place.WELCOME));
        about.setOnAction(_ -> model.navigator().go(Place.ABOUT));
        home.setText(model.wayBack());
        Views.wayBack(home, model::goBack);
        game.textProperty().bind(model.game());
        terms.textProperty().bind(model.terms());
        Views.whileShown(
                bands,
                _ -> model.bands()
                        .subscribe(now -> bands.getChildren()
                                .setAll(now.stream().map(HelpView::band).toList())));
        Shortcut[] shortcuts = Shortcut.values();
        for (int index = 0; index < shortcuts.length; index++) {
            (index < shortcuts.length / 2 ? playKeys : windowKeys).getChildren().add(row(shortcuts[index]));
        }
        Views.focusWhenShown(scroller);
    }

    private static Node band(HelpViewModel.Band band) {
        VBox step = new VBox(Views.label(band.letters(), "date"), Views.label(band.points(), "holder"));
        step.getStyleClass().add("rival");
        HBox.setHgrow(step, Priority.ALWAYS);
        return step;
    }

    private static Node row(Shortcut shortcut) {
        Label name = new Label(shortcut.label());
        BorderPane.setAlignment(name, Pos.CENTER_LEFT);
        return new BorderPane(null, null, Views.label(shortcut.keys().getDisplayText(), "chip"), null, name);
    }
}
