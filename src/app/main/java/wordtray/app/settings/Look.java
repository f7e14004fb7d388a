package wordtray.app.settings;

import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.theme.Palette;

/** The theme that the player has chosen. */
public enum Look {
    SYSTEM,
    LIGHT,
    DARK,
    CONTRAST;

    ObservableValue<Palette> palette() {
        return this == SYSTEM
                ? Platform.getPreferences().colorSchemeProperty().map(Palette::of)
                : new SimpleObjectProperty<>(Palette.valueOf(name()));
    }
}
