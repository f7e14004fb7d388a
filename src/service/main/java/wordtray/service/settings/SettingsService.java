package wordtray.service.settings;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import wordtray.core.game.GameOptions;
import wordtray.core.game.Screening;
import wordtray.core.mode.Rivals;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.DiceFile;
import wordtray.lexicon.language.Language;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;

/**
 * The settings of the computer and of whoever is playing, and the command line that stands over them for one run. A
 * setting is written only when the player changes it. Changing one of the game's ends the command line's say in the
 * game, and likewise for the words.
 */
public final class SettingsService {
    private record SettingKey(Optional<PlayerId> owner, String key) {}

    private final Map<SettingKey, String> texts = new ConcurrentHashMap<>();
    private final Household household;
    private final Storage storage;
    private final Overrides overrides;
    private final Language nearest;
    private volatile Optional<Language> languageOfRun;
    private volatile boolean wordsChanged;
    private volatile boolean gameChanged;

    public SettingsService(Storage storage, Household household, Overrides overrides, Locale system) {
        this.household = household;
        this.languageOfRun = overrides.words().language();
        this.storage = storage;
        this.overrides = overrides;
        this.nearest = Language.nearest(system);
    }

    /** Reads the players and the stored settings. Until then, and if the store fails, each has its usual value. */
    @Blocking
    public void load() {
        load(_ -> true);
    }

    /** Reads the players, and of their settings only their languages. */
    @Blocking
    public void loadLanguage() {
        load(Settings.LANGUAGE.key()::equals);
    }

    /** A setting of the computer, or of whoever is playing. */
    public <T> T get(Setting<T> setting) {
        return languageOfRun
                .filter(_ -> setting.equals(Settings.LANGUAGE))
                .flatMap(language -> setting.parse().apply(language.tag()))
                .orElseGet(() -> get(setting, household.current().id()));
    }

    public <T> T get(Setting<T> setting, PlayerId player) {
        return Optional.ofNullable(texts.get(keyOf(setting, player)))
                .flatMap(setting.parse())
                .orElse(setting.usual());
    }

    public <T> void set(Setting<T> setting, T value) {
        set(setting, household.current().id(), value);
        if (setting.equals(Settings.LANGUAGE)) {
            languageOfRun = Optional.empty();
        }
        if (Settings.OF_WORDS.contains(setting)) {
            wordsChanged = true;
        }
        if (Settings.OF_GAME.contains(setting)) {
            gameChanged = true;
        }
    }

    public <T> void set(Setting<T> setting, PlayerId player, T value) {
        SettingKey key = keyOf(setting, player);
        String text = setting.format().apply(value);
        texts.put(key, text);
        storage.write(key, transaction -> transaction.settings(key.owner()).put(key.key(), text));
    }

    /** Starts a new player in the language of whoever is playing. */
    public void passLanguageTo(PlayerId player) {
        set(
                Settings.LANGUAGE,
                player,
                get(Settings.LANGUAGE, household.current().id()));
    }

    /** A child's is always on. */
    public boolean familyFilter() {
        return household.current().child()
                || (get(Settings.FAMILY_FILTER)
                        && (gameChanged || overrides.words().familyFilter()));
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
     * The chosen game.
     *
     * @param namedDice those that the command line or the current folder asks for
     * @param ownDice those of the player's that are in use
     */
    @Blocking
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
                .withScreening(screening());
    }

    public ClockRule fixedClock() {
        return ClockRule.fixed(get(Settings.TIME));
    }

    public Rivals rivals() {
        return new Rivals(
                Settings.RIVALS.stream().flatMap(seat -> get(seat).stream()).toList());
    }

    private Screening screening() {
        if (household.current().child()) {
            return Screening.STRICT;
        }
        return familyFilter() ? Screening.USUAL : Screening.OFF;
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
        household.load();
        load(Optional.empty(), wanted);
        for (Player player : household.all()) {
            load(Optional.of(player.id()), wanted);
            SettingKey language = keyOf(Settings.LANGUAGE, player.id());
            if (texts.putIfAbsent(language, nearest.tag()) == null) {
                storage.write(
                        language,
                        transaction ->
                                transaction.settings(language.owner()).putIfAbsent(language.key(), nearest.tag()));
            }
        }
    }

    private void load(Optional<PlayerId> owner, Predicate<String> wanted) {
        storage.callOr(
                        Map.<String, String>of(),
                        transaction -> transaction.settings(owner).all())
                .forEach((key, text) -> {
                    if (wanted.test(key)) {
                        texts.put(new SettingKey(owner, key), text);
                    }
                });
    }

    private static SettingKey keyOf(Setting<?> setting, PlayerId player) {
        return new SettingKey(Optional.of(player).filter(_ -> setting.personal()), setting.key());
    }
}
