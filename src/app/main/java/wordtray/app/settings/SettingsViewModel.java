package wordtray.app.settings;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import wordtray.app.controls.Choice;
import wordtray.app.theme.TextSize;
import wordtray.core.players.Player;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** The settings screen, apart from its words. */
public final class SettingsViewModel {
    private final ObjectProperty<Integer> volume;
    private final ObjectProperty<Boolean> reducedMotion;
    private final ObjectProperty<Boolean> familyFilter;

    private final boolean child;
    private final Preferences preferences;
    private final Messages messages;

    public SettingsViewModel(Player player, SettingsService settings, Preferences preferences, Messages messages) {
        this.child = player.child();

        this.preferences = preferences;
        this.messages = messages;
        this.volume = SettingProperty.of(settings, WindowSettings.VOLUME);
        this.reducedMotion = SettingProperty.of(settings, WindowSettings.REDUCED_MOTION);
        this.familyFilter =
                SettingProperty.of(settings, Settings.FAMILY_FILTER, child || settings.get(Settings.FAMILY_FILTER));
    }

    public Choice<Optional<Translation>> translation() {
        return preferences.language().choice();
    }

    public Choice<Look> look() {
        return new Choice<>(preferences.look(), List.of(Look.values()), look -> messages.get("choice.theme." + look));
    }

    public Choice<TextSize> textSize() {
        return new Choice<>(
                preferences.textSize(), List.of(TextSize.values()), size -> messages.get("choice.text-size." + size));
    }

    public ObjectProperty<Boolean> sound() {
        return preferences.sound();
    }

    /** In percent. */
    public ObjectProperty<Integer> volume() {
        return volume;
    }

    public ObjectProperty<Boolean> reducedMotion() {
        return reducedMotion;
    }

    public ObjectProperty<Boolean> familyFilter() {
        return familyFilter;
    }

    public boolean isFilterFixed() {
        return child;
    }

    public String aboutFilter() {
        return messages.get(child ? "settings.filter.child" : "settings.filter.about");
    }
}
