package wordtray.app.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import wordtray.app.common.Choice;
import wordtray.app.common.Records;
import wordtray.app.theme.TextSize;
import wordtray.data.language.Language;
import wordtray.data.store.Setting;

/** Everything that the player has chosen and the window remembers. */
public final class Preferences {
    public enum Look {
        SYSTEM,
        LIGHT,
        DARK,
        CONTRAST
    }

    private final Keeper keeper;
    private final WordChoices words;
    private final GameChoices game;
    private final Choice<Look> look;
    private final Choice<TextSize> textSize;
    private final Volume volume;
    private final ObjectProperty<Boolean> welcomed;
    private final ObjectProperty<Boolean> reducedMotion;
    private final ObjectProperty<Boolean> familyFilter;
    private final ObjectProperty<String> window;
    private final ObjectProperty<String> tableNames;

    public Preferences(Locale system, Records records) {
        records.tell(store -> store.settings().language(system));
        keeper = new Keeper(records);
        words = new WordChoices(keeper, system);
        game = new GameChoices(words::language, keeper);
        look = keeper.choice("theme", List.of(Look.values()));
        textSize = keeper.choice("text-size", List.of(TextSize.values()));
        volume = new Volume(keeper);
        welcomed = keeper.keep(Setting.oneOf("welcomed", List.of(false, true)));
        reducedMotion = keeper.keep(Setting.oneOf("reduced-motion", List.of(false, true)));
        familyFilter = keeper.keep(Setting.oneOf("family-filter", List.of(true, false)));
        window = keeper.keep(Setting.text("window", ""));
        tableNames = keeper.keep(Setting.text("table-names", ""));
    }

    /**
     * Reads the stored values, and then goes on whether or not there were any. A named language is for this run only.
     */
    public void load(Optional<Language> named, Runnable then) {
        keeper.load(() -> named.map(Language::tag).ifPresent(words.tag().value()::set), then);
    }

    public WordChoices words() {
        return words;
    }

    public GameChoices game() {
        return game;
    }

    public Choice<Look> look() {
        return look;
    }

    public Choice<TextSize> textSize() {
        return textSize;
    }

    public Volume volume() {
        return volume;
    }

    /** Whether the demonstration has been shown. */
    public ObjectProperty<Boolean> welcomed() {
        return welcomed;
    }

    public ObjectProperty<Boolean> reducedMotion() {
        return reducedMotion;
    }

    public ObjectProperty<Boolean> familyFilter() {
        return familyFilter;
    }

    /** The window's size and place, as text. */
    public ObjectProperty<String> window() {
        return window;
    }

    /** Who last played at the table, one on each line. */
    public ObjectProperty<String> tableNames() {
        return tableNames;
    }

    /** Tells of each change that the player makes to the game. */
    public void onGameChange(Runnable listener) {
        keeper.onChange(familyFilter, listener);
        game.parts().forEach(part -> keeper.onChange(part.value(), listener));
    }
}
