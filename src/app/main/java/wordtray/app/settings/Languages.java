package wordtray.app.settings;

import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import wordtray.app.controls.Choice;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;

/** The languages as a player picks one. */
public final class Languages {
    private Languages() {}

    /** Each is named in itself, for its speakers, and then as the menus would name it, so that either can be typed. */
    public static Choice<Language> choice(ObjectProperty<Language> value, Messages messages) {
        return new Choice<>(
                value,
                sorted(messages),
                language -> language.ownName().equals(messages.name(language))
                        ? language.ownName()
                        : messages.get("language.name", language.ownName(), messages.name(language)));
    }

    static List<Language> sorted(Messages messages) {
        return Language.all().stream()
                .sorted(Comparator.comparing(Language::ownName, messages.alphabetical()))
                .toList();
    }
}
