package wordtray.app.settings;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.common.Choosers;
import wordtray.app.common.Switch;
import wordtray.app.common.Views;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;

/** Binds {@code Settings.fxml}. */
public final class SettingsView {
    private final SettingsViewModel model;
    private final Node words;
    private final Effects effects;

    @FXML
    private Pane page;

    @FXML
    private Button home;

    @FXML
    private SegmentedButton look;

    @FXML
    private SegmentedButton textSize;

    @FXML
    private Switch sound;

    @FXML
    private Slider volume;

    @FXML
    private Switch reducedMotion;

    @FXML
    private Switch familyFilter;

    @FXML
    private Button game;

    public SettingsView(SettingsViewModel model, Node words, Effects effects) {
        this.effects = effects;
        this.words = words;
        this.model = model;
    }

    @FXML
    void initialize() {
        Preferences preferences = model.preferences();
        Views.wayBack(home, model::goHome);
        Choosers.bind(look, preferences.look());
        Choosers.bind(textSize, preferences.textSize());
        bindSound(preferences.volume());
        reducedMotion.selectedProperty().bindBidirectional(preferences.reducedMotion());
        familyFilter.selectedProperty().bindBidirectional(preferences.familyFilter());
        game.setOnAction(_ -> model.chooseGame());
        page.getChildren().add(2, words);
    }

    private void bindSound(Volume chosen) {
        sound.selectedProperty().bindBidirectional(chosen.on());
        volume.disableProperty().bind(sound.selectedProperty().not());
        volume.setValue(chosen.percent().get());
        // Each step of ten is stored and heard, not each pixel of a drag.
        volume.valueProperty().subscribe((_, value) -> {
            int percent = 10 * (int) Math.round(value.doubleValue() / 10);
            if (percent != chosen.percent().get()) {
                chosen.percent().set(percent);
                effects.play(Sound.ACCEPTED);
            }
        });
    }
}
