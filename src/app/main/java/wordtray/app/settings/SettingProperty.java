package wordtray.app.settings;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wordtray.service.settings.Setting;
import wordtray.service.settings.SettingsService;

/** Makes settings into properties. Each starts on the setting's value, and changes it only when it is changed. */
public final class SettingProperty {
    private SettingProperty() {}

    public static <T> ObjectProperty<T> of(SettingsService settings, Setting<T> setting) {
        return of(settings, setting, settings.get(setting));
    }

    /** A setting's property that starts on a value that stands in for the setting's. */
    public static <T> ObjectProperty<T> of(SettingsService settings, Setting<T> setting, T shown) {
        ObjectProperty<T> property = new SimpleObjectProperty<>(shown);
        property.subscribe((_, value) -> {
            // One of the shared properties is also set when it catches up with the store.
            if (!value.equals(settings.get(setting))) {
                settings.set(setting, value);
            }
        });
        return property;
    }
}
