package wordtray.app.welcome;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wordtray.app.controls.Choice;
import wordtray.app.settings.InterfaceLanguage;
import wordtray.app.settings.Languages;
import wordtray.app.settings.SettingProperty;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** The first screen of all, where the player chooses the language of the menus and of the words. */
public final class FirstRunViewModel {
    private final ObjectProperty<Translation> translation;
    private final ObjectProperty<Language> words;
    private final Messages messages;

    public FirstRunViewModel(InterfaceLanguage menus, SettingsService settings, Messages messages) {
        this.messages = messages;
        this.translation = new SimpleObjectProperty<>(menus.current().getValue());
        this.words = SettingProperty.of(settings, Settings.LANGUAGE);
        translation.subscribe((before, now) -> {
            // The words follow the menus, unless they have been set apart.
            if (words.get().equals(Language.nearest(before.in(menus.system())))) {
                words.set(Language.nearest(now.in(menus.system())));
            }
            menus.choose(now);
        });
    }

    public Choice<Translation> translation() {
        return new Choice<>(translation, List.of(Translation.values()), Translation::ownName);
    }

    public Choice<Language> words() {
        return Languages.choice(words, messages);
    }
}
