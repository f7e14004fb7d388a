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
                sorted(),
                language -> language.ownName().equals(language.name())
                        ? language.name()
                        : messages.get("language.name", language.ownName(), language.name()));
    }

    static List<Language> sorted() {
        return Language.all().stream()
                .sorted(Comparator.comparing(Language::ownName))
                .toList();
    }
}
