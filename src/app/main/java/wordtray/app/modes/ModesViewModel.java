package wordtray.app.modes;

import java.util.List;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.settings.SettingProperty;
import wordtray.app.tasks.Notices;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** More ways to play: which page is chosen. */
public final class ModesViewModel {
    private final Choice<ModePage> page;

    private final Messages messages;
    private final Navigator navigator;

    public ModesViewModel(SettingsService settings, Notices notices, Messages messages, Navigator navigator) {
        this.messages = messages;
        this.navigator = navigator;

        this.page = new Choice<>(
                SettingProperty.of(settings, ModePage.SETTING),
                List.of(ModePage.values()),
                each -> messages.get("choice.mode." + each));
        if (settings.isGameOverridden()) {
            notices.inform(messages.get("modes.overridden"));
        } else {
            settings.get(Settings.OWN_DICE)
                    .ifPresent(copy -> notices.inform(messages.get("modes.ownDice", copy.name())));
        }
    }

    public Choice<ModePage> page() {
        return page;
    }

    public String about(ModePage each) {
        return messages.get("mode." + each);
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }
}
