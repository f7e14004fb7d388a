package wordtray.app.settings;

import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** The language of the menus: the system's, unless the player or the command line has chosen another. */
public final class InterfaceLanguage {
    private final ObjectProperty<Optional<Translation>> chosen;
    private final ReadOnlyObjectWrapper<Translation> current = new ReadOnlyObjectWrapper<>();
    private final Locale system;
    private final Messages messages;

    /** Background work reads it too. */
    private volatile Locale locale;

    public InterfaceLanguage(Locale system, Optional<Translation> forThisRun) {
        this.system = system;
        this.locale = system;
        this.chosen = new SimpleObjectProperty<>(forThisRun);
        this.messages =
                Messages.of(() -> locale, language -> ResourceBundle.getBundle("wordtray.app.messages", language));
        chosen.subscribe(now -> use(now.orElse(Translation.nearest(system))));
    }

    /** Takes up the settings, once they are loaded, and keeps every later choice in them. */
    public void follow(SettingsService settings) {
        chosen.set(chosen.get().or(() -> settings.get(WindowSettings.INTERFACE)));
        chosen.subscribe((_, now) -> settings.set(WindowSettings.INTERFACE, now));
    }

    /** They are always in the language of the moment. */
    public Messages messages() {
        return messages;
    }

    public ObservableValue<Translation> current() {
        return current.getReadOnlyProperty();
    }

    /** A text for something that outlives the screens. */
    public ObservableValue<String> text(String key) {
        return current.map(_ -> messages.get(key));
    }

    public Locale system() {
        return system;
    }

    /** Choosing the system's own language goes on following the system. */
    public void choose(Translation translation) {
        chosen.set(Optional.of(translation).filter(_ -> translation != Translation.nearest(system)));
    }

    Choice<Optional<Translation>> choice() {
        return new Choice<>(
                chosen,
                WindowSettings.translations(),
                value -> value.map(Translation::ownName)
                        .orElseGet(() -> messages.get(
                                "settings.interface.system",
                                Translation.nearest(system).ownName())));
    }

    private void use(Translation translation) {
        locale = translation.in(system);
        current.set(translation);
    }
}
