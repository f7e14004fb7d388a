package wordtray.service.settings;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import wordtray.core.game.GameOptions;
import wordtray.core.game.Screening;
import wordtray.core.mode.Rivals;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.files.DiceFile;
import wordtray.lexicon.language.Language;
import wordtray.service.storage.Storage;

/**
 * The player's settings, and the command line that stands over them for one run. A setting is written only when the
 * player changes it. Changing one of the game's ends the command line's say in the game, and likewise for the words.
 */
public final class SettingsService {
    private final Map<String, String> texts = new ConcurrentHashMap<>();
    private final Storage storage;
    private final Overrides overrides;
    private final Language nearest;
    private volatile boolean wordsChanged;
    private volatile boolean gameChanged;

    public SettingsService(Storage storage, Overrides overrides, Locale system) {
        this.storage = storage;
        this.overrides = overrides;
        this.nearest = Language.nearest(system);
    }

    /** Slow. Reads the stored settings. Until then, and if the store fails, each has its usual value. */
    public void load() {
        load(_ -> true);
    }

    /** Slow. Reads the language alone. */
    public void loadLanguage() {
        load(Settings.LANGUAGE.key()::equals);
    }

    public <T> T get(Setting<T> setting) {
        return Optional.ofNullable(texts.get(setting.key()))
                .flatMap(setting.parse())
                .orElse(setting.usual());
    }

    public <T> void set(Setting<T> setting, T value) {
        String text = setting.format().apply(value);
        texts.put(setting.key(), text);
        if (Settings.OF_WORDS.contains(setting)) {
            wordsChanged = true;
        }
        if (Settings.OF_GAME.contains(setting)) {
            gameChanged = true;
        }
        storage.write(setting, transaction -> transaction.settings().put(setting.key(), text));
    }

    public boolean familyFilter() {
        return get(Settings.FAMILY_FILTER) && (gameChanged || overrides.words().familyFilter());
    }

    /** Whether the command line makes the game another than the settings would. */
    public boolean isGameOverridden() {
        return !gameChanged && overrides.changesGame();
    }

    /** The command line as it was given. */
    public Overrides overrides() {
        return overrides;
    }

    public WordSources wordSources() {
        return new WordSources(get(Settings.LANGUAGE), get(Settings.OWN_LIST), get(Settings.OWN_DICE), !wordsChanged);
    }

    /**
     * Slow. The chosen game.
     *
     * @param namedDice those that the command line or the current folder asks for
     * @param ownDice those of the player's that are in use
     */
    public GameOptions gameOptions(Language language, Optional<DiceFile> namedDice, Optional<DiceFile> ownDice) {
        GameOptions chosen = get(Settings.GAME)
                .preset()
                .map(preset -> GameOptions.of(preset, language))
                .orElseGet(() -> custom(language));
        GameOptions options = gameChanged ? chosen : overrides.applyTo(chosen, language);
        return options.withDice(namedDice
                        .filter(_ -> !gameChanged)
                        .or(() -> ownDice)
                        .map(file -> file.suiting(options.dice().side()))
                        .orElse(chosen.dice()))
                .withFamilyFilter(familyFilter());
    }

    public ClockRule fixedClock() {
        return ClockRule.fixed(get(Settings.TIME));
    }

    public Rivals rivals() {
        return new Rivals(
                Settings.RIVALS.stream().flatMap(seat -> get(seat).stream()).toList());
    }

    private GameOptions custom(Language language) {
        RuleSet rules = get(Settings.RULES);
        int minLength = get(Settings.MIN_LENGTH);
        return new GameOptions(
                language.dice(get(Settings.DICE).in(language).key()),
                minLength == 0 ? rules : rules.withMinLength(minLength),
                get(Settings.CLOCK).isFixed() ? fixedClock() : get(Settings.CLOCK),
                get(Settings.RICHNESS),
                Screening.USUAL);
    }

    /** The first run takes the language that is nearest to the system's, and keeps it. */
    private void load(Predicate<String> wanted) {
        String language = Settings.LANGUAGE.key();
        Map<String, String> stored =
                storage.callOr(Map.of(), transaction -> transaction.settings().all());
        if (!stored.containsKey(language)) {
            texts.put(language, nearest.tag());
            storage.write(
                    Settings.LANGUAGE, transaction -> transaction.settings().putIfAbsent(language, nearest.tag()));
        }
        stored.forEach((key, text) -> {
            if (wanted.test(key)) {
                texts.put(key, text);
            }
        });
        overrides.words().language().ifPresent(named -> texts.put(language, named.tag()));
    }
}
