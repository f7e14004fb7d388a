package wordtray.app.settings;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Choice;
import wordtray.data.files.Import;
import wordtray.data.language.Language;
import wordtray.data.store.Setting;

/** The language, and any list or dice of the player's that stand in for its own. */
public final class WordChoices {

    /** The choices at one moment. */
    public record Shelf(String language, Optional<Import> words, Optional<Import> dice) {}

    private final Choice<String> language;
    private final ObjectProperty<String> words;
    private final ObjectProperty<String> dice;

    WordChoices(Keeper keeper, Locale system) {
        language =
                new Choice<>(keeper.keep(Setting.language(system)), Language.tags(), tag -> new Language(tag).name());
        words = keeper.keep(Setting.text("own-words", ""));
        dice = keeper.keep(Setting.text("own-dice", ""));
    }

    public Choice<String> tag() {
        return language;
    }

    public Language language() {
        return new Language(language.value().get());
    }

    public Shelf shelf() {
        return new Shelf(language.value().get(), inUse(Import.Kind.WORDS), inUse(Import.Kind.DICE));
    }

    ObservableValue<Boolean> isInUse(Import copy) {
        return setting(copy.kind()).map(_ -> uses(copy));
    }

    boolean uses(Import copy) {
        return inUse(copy.kind()).filter(used -> used.id().equals(copy.id())).isPresent();
    }

    /** One list and one set of dice can be in use at a time. */
    void use(Import copy, boolean used) {
        if (used || uses(copy)) {
            setting(copy.kind()).set(used ? copy.text() : "");
        }
    }

    private Optional<Import> inUse(Import.Kind kind) {
        return Import.parse(kind, setting(kind).get());
    }

    private ObjectProperty<String> setting(Import.Kind kind) {
        return kind == Import.Kind.WORDS ? words : dice;
    }
}
