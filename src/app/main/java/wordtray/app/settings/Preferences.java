package wordtray.app.settings;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wordtray.app.common.Records;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.GameOptions;
import wordtray.data.language.Language;
import wordtray.data.store.Setting;
import wordtray.data.store.Settings;

/** The settings as properties. Each is saved when it changes. */
public final class Preferences {

    public enum Look {
        SYSTEM,
        LIGHT,
        DARK
    }

    static final List<String> RULES = RuleSet.ALL.stream().map(RuleSet::name).toList();

    /** 0 leaves it to the rules. */
    static final List<Integer> MIN_LENGTHS = List.of(0, 3, 4, 5, 6);

    static final List<Integer> SECONDS = List.of(180, 30, 60, 90, 120, 240, 300, 600, 1800);

    private final List<Consumer<Settings.Values>> loaders = new ArrayList<>();
    private final Language language;
    private final Records records;
    private final ObjectProperty<Look> look;
    private final ObjectProperty<Boolean> reducedMotion;
    private final ObjectProperty<Boolean> familyFilter;
    private final ObjectProperty<String> dice;
    private final ObjectProperty<String> rules;
    private final ObjectProperty<Integer> minLength;
    private final ObjectProperty<Integer> seconds;
    private final ObjectProperty<String> window;
    private boolean loading;

    public Preferences(Language language, Records records) {
        this.language = language;
        this.records = records;
        look = kept(Setting.oneOf("theme", List.of(Look.values())));
        reducedMotion = kept(Setting.oneOf("reduced-motion", List.of(false, true)));
        familyFilter = kept(Setting.oneOf("family-filter", List.of(true, false)));
        dice = kept(Setting.oneOf("dice", language.diceNames()));
        rules = kept(Setting.oneOf("rules", RULES));
        minLength = kept(Setting.oneOf("min-length", MIN_LENGTHS));
        seconds = kept(Setting.oneOf("seconds", SECONDS));
        window = kept(Setting.text("window", ""));
    }

    /** Reads the stored values, and then goes on whether or not there were any. */
    public void load(Runnable then) {
        records.ask(
                store -> store.settings().read(),
                values -> {
                    loading = true;
                    loaders.forEach(loader -> loader.accept(values));
                    loading = false;
                    then.run();
                },
                then);
    }

    public ObjectProperty<Look> look() {
        return look;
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

    /** The game that the player has chosen. Calling the supplier reads the dice, so it belongs in the background. */
    public Supplier<GameOptions> gameOptions() {
        String diceName = dice.get();
        RuleSet named = RuleSet.named(rules.get()).orElseThrow();
        RuleSet chosen = minLength.get() == 0 ? named : named.withMinLength(minLength.get());
        Duration time = Duration.ofSeconds(seconds.get());
        boolean filter = familyFilter.get();
        return () -> new GameOptions(language.dice(diceName), chosen, ClockRule.fixed(time), Richness.FAIR, filter);
    }

    /** Tells of each change that the player makes to the game. */
    public void onGameChange(Runnable listener) {
        Stream.of(familyFilter, dice, rules, minLength, seconds)
                .forEach(property -> property.subscribe((_, _) -> {
                    if (!loading) {
                        listener.run();
                    }
                }));
    }

    List<String> diceNames() {
        return language.diceNames();
    }

    ObjectProperty<String> dice() {
        return dice;
    }

    ObjectProperty<String> rules() {
        return rules;
    }

    ObjectProperty<Integer> minLength() {
        return minLength;
    }

    ObjectProperty<Integer> seconds() {
        return seconds;
    }

    private <T> ObjectProperty<T> kept(Setting<T> setting) {
        ObjectProperty<T> property = new SimpleObjectProperty<>(setting.usual());
        loaders.add(values -> property.set(values.get(setting)));
        property.subscribe((_, value) -> {
            if (!loading) {
                records.tell(store -> store.settings().write(setting, value));
            }
        });
        return property;
    }
}
