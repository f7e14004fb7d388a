package wordtray.app.modes;

import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.settings.SettingProperty;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Setting;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** Makes the choices of a game, each of which is a setting. */
public record SettingChoices(SettingsService settings, Messages messages) {
    public Choice<GameType> game() {
        return of(Settings.GAME, List.of(GameType.values()), type -> messages.get("choice.game." + type.key()));
    }

    <T> Choice<T> of(Setting<T> setting, List<T> values, Function<T, String> name) {
        return new Choice<>(SettingProperty.of(settings, setting), values, name);
    }

    /** The line about whichever value a choice has. */
    <T> ObservableValue<String> about(Choice<T> choice, Setting<T> setting) {
        return choice.value()
                .map(value -> messages.get(
                        "choice." + setting.key() + "." + setting.format().apply(value) + ".about"));
    }
}
