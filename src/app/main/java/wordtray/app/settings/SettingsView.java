package wordtray.app.settings;

import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import wordtray.app.common.Views;
import wordtray.app.settings.SettingsViewModel.Choice;

/** Binds {@code Settings.fxml}. */
public final class SettingsView {
    private final SettingsViewModel model;

    @FXML
    private Button home;

    @FXML
    private SegmentedButton look;

    @FXML
    private ToggleSwitch reducedMotion;

    @FXML
    private ToggleSwitch familyFilter;

    @FXML
    private ChoiceBox<String> dice;

    @FXML
    private SegmentedButton rules;

    @FXML
    private Label aboutRules;

    @FXML
    private ChoiceBox<Integer> minLength;

    @FXML
    private ChoiceBox<Integer> seconds;

    public SettingsView(SettingsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Views.wayBack(home, model::goHome);
        bind(look, model.look());
        bind(rules, model.rules());
        aboutRules.textProperty().bind(model.aboutRules());
        reducedMotion.selectedProperty().bindBidirectional(model.reducedMotion());
        familyFilter.selectedProperty().bindBidirectional(model.familyFilter());
        bind(dice, model.dice());
        bind(minLength, model.minLength());
        bind(seconds, model.seconds());
    }

    private static <T> void bind(SegmentedButton buttons, Choice<T> choice) {
        for (T value : choice.values()) {
            ToggleButton button = new ToggleButton(choice.name().apply(value));
            button.setSelected(value.equals(choice.value().get()));
            button.selectedProperty().subscribe((_, selected) -> {
                if (selected) {
                    choice.value().set(value);
                }
            });
            buttons.getButtons().add(button);
        }
        Views.keepOneSelected(buttons.getButtons());
    }

    private static <T> void bind(ChoiceBox<T> box, Choice<T> choice) {
        Views.choose(box, FXCollections.observableArrayList(choice.values()), choice.value(), choice.name());
    }
}
