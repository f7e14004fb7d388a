package wordtray.app.settings;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.FormRow;
import wordtray.app.controls.Switch;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.scene.Bound;
import wordtray.lexicon.language.Language;
import wordtray.text.Translation;

/** Binds {@code Settings.fxml}. */
public final class SettingsView {
    @FXML
    private Pane page;

    @FXML
    private ChoiceBox<Optional<Translation>> translation;

    @FXML
    private SearchableComboBox<Language> language;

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
    private FormRow filterRow;

    private final SettingsViewModel model;
    private final BackupViewModel backups;

    @Bound
    private final WordsViewModel words;

    private final Node ownWords;
    private final Effects effects;

    public SettingsView(
            SettingsViewModel model, BackupViewModel backups, WordsViewModel words, Node ownWords, Effects effects) {
        this.ownWords = ownWords;
        this.backups = backups;
        this.model = model;
        this.words = words;
        this.effects = effects;
    }

    @FXML
    void initialize() {
        Choosers.bind(translation, model.translation());
        Choosers.bind(language, words.language(), backups.messages());
        Choosers.bind(look, model.look());
        Choosers.bind(textSize, model.textSize());
        sound.selectedProperty().bindBidirectional(model.sound());
        reducedMotion.selectedProperty().bindBidirectional(model.reducedMotion());
        familyFilter.selectedProperty().bindBidirectional(model.familyFilter());
        familyFilter.setDisable(model.isFilterFixed());
        filterRow.setAbout(model.aboutFilter());
        volume.setValue(model.volume().get());
        volume.valueProperty().subscribe((_, value) -> changeVolume(value.doubleValue()));
        page.getChildren().add(3, ownWords);
    }

    @FXML
    void backUp() {
        FileDialogs.save(page, backups.messages().get("backup.title"), backups.fileName())
                .ifPresent(backups::backUp);
    }

    @FXML
    void restore() {
        FileDialogs.open(page, backups.messages().get("backup.title")).ifPresent(backups::restore);
    }

    /** Each step of ten is stored and heard, not each pixel of a drag. */
    private void changeVolume(double value) {
        int percent = 10 * (int) Math.round(value / 10);
        if (percent != model.volume().get()) {
            model.volume().set(percent);
            effects.play(Sound.ACCEPTED);
        }
    }
}
