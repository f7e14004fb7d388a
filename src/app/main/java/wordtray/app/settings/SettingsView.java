package wordtray.app.settings;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import wordtray.app.common.Choosers;
import wordtray.app.common.Views;

/** Binds {@code Settings.fxml}. */
public final class SettingsView {
    private final SettingsViewModel model;
    private final Node words;

    @FXML
    private Pane page;

    @FXML
    private Button home;

    @FXML
    private SegmentedButton look;

    @FXML
    private ToggleSwitch reducedMotion;

    @FXML
    private ToggleSwitch familyFilter;

    @FXML
    private Button game;

    public SettingsView(SettingsViewModel model, Node words) {
        this.words = words;
        this.model = model;
    }

    @FXML
    void initialize() {
        Preferences preferences = model.preferences();
        Views.wayBack(home, model::goHome);
        Choosers.bind(look, preferences.look());
        reducedMotion.selectedProperty().bindBidirectional(preferences.reducedMotion());
        familyFilter.selectedProperty().bindBidirectional(preferences.familyFilter());
        game.setOnAction(_ -> model.chooseGame());
        page.getChildren().add(1, words);
    }
}
