package wordtray.app.settings;

import wordtray.app.common.Navigator;
import wordtray.app.common.Place;

/** The settings screen. */
public record SettingsViewModel(Preferences preferences, Navigator navigator) {
    public void chooseGame() {
        preferences.game().mode().value().set(Mode.GAME);
        navigator.go(Place.MODES);
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }
}
