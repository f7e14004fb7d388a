package wordtray.app.settings;

import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.theme.Palette;
import wordtray.app.theme.TextSize;
import wordtray.service.settings.SettingsService;

/** The settings that the whole window follows, whichever screen is showing. */
public final class Preferences {
    private final ObjectProperty<Look> look;
    private final ObjectProperty<TextSize> textSize;
    private final ObjectProperty<Boolean> sound;

    private final InterfaceLanguage language;
    private final SettingsService settings;

    public Preferences(SettingsService settings, InterfaceLanguage language) {
        this.language = language;
        this.settings = settings;
        this.look = SettingProperty.of(settings, WindowSettings.LOOK);
        this.textSize = SettingProperty.of(settings, WindowSettings.TEXT_SIZE);
        this.sound = SettingProperty.of(settings, WindowSettings.SOUND);
    }

    /** Catches up with settings that have just been loaded. */
    public void refresh() {
        look.set(settings.get(WindowSettings.LOOK));
        textSize.set(settings.get(WindowSettings.TEXT_SIZE));
        sound.set(settings.get(WindowSettings.SOUND));
    }

    public InterfaceLanguage language() {
        return language;
    }

    public ObservableValue<Palette> palette() {
        return look.flatMap(Look::palette);
    }

    public ObjectProperty<TextSize> textSize() {
        return textSize;
    }

    public ObjectProperty<Boolean> sound() {
        return sound;
    }

    /** Squared, because the ear hears equal ratios as equal steps. */
    public double gain() {
        return sound.get() ? Math.pow(settings.get(WindowSettings.VOLUME) / 100.0, 2) : 0;
    }

    public boolean isMotionReduced() {
        return settings.get(WindowSettings.REDUCED_MOTION);
    }

    ObjectProperty<Look> look() {
        return look;
    }
}
