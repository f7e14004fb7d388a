package wordtray.app.settings;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.data.text.Wording;

/** The settings screen: each choice, with its values and their names. */
public final class SettingsViewModel {

    public record Choice<T>(ObjectProperty<T> value, List<T> values, Function<T, String> name) {}

    private final Preferences preferences;
    private final Navigator navigator;

    public SettingsViewModel(Preferences preferences, Navigator navigator) {
        this.preferences = preferences;
        this.navigator = navigator;
    }

    public Choice<Preferences.Look> look() {
        return new Choice<>(
                preferences.look(), List.of(Preferences.Look.values()), look -> Messages.say("settings.theme." + look));
    }

    public ObjectProperty<Boolean> reducedMotion() {
        return preferences.reducedMotion();
    }

    public ObjectProperty<Boolean> familyFilter() {
        return preferences.familyFilter();
    }

    public Choice<String> dice() {
        return new Choice<>(preferences.dice(), preferences.diceNames(), name -> Messages.say("settings.dice." + name));
    }

    public Choice<String> rules() {
        return new Choice<>(preferences.rules(), Preferences.RULES, name -> Messages.say("settings.rules." + name));
    }

    public ObservableValue<String> aboutRules() {
        return preferences.rules().map(name -> Messages.say("settings.rules." + name + ".about"));
    }

    public Choice<Integer> minLength() {
        return new Choice<>(
                preferences.minLength(),
                Preferences.MIN_LENGTHS,
                length -> Messages.say("settings.length.value", length));
    }

    public Choice<Integer> seconds() {
        return new Choice<>(
                preferences.seconds(),
                Preferences.SECONDS.stream().sorted().toList(),
                seconds -> Wording.clock(Duration.ofSeconds(seconds)));
    }

    public void goHome() {
        navigator.home();
    }
}
