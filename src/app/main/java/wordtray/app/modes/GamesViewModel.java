package wordtray.app.modes;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.controls.Tile;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.settings.SettingProperty;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Screening;
import wordtray.core.mode.Solo;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.DiceType;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;
import wordtray.text.ScoreBand;

/** The choice of game, which Play on the home screen deals. */
public final class GamesViewModel {
    private final Choice<GameType> game;
    private final Choice<DiceType> dice;
    private final Choice<RuleSet> rules;
    private final Choice<Integer> minLength;
    private final Choice<ClockRule> clock;
    private final Choice<Duration> time;
    private final Choice<Richness> richness;
    private final ObservableValue<Boolean> custom;
    private final SettingChoices choices;
    private final Language language;
    private final Tasks tasks;
    private final Messages messages;
    private final Navigator navigator;

    public GamesViewModel(
            SettingsService settings, Tasks tasks, Notices notices, Messages messages, Navigator navigator) {
        this.choices = new SettingChoices(settings, messages);
        this.language = settings.get(Settings.LANGUAGE);
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        game = choices.game();
        dice = new Choice<>(
                SettingProperty.of(
                        settings, Settings.DICE, settings.get(Settings.DICE).in(language)),
                DiceType.of(language),
                type -> messages.get("choice.dice." + type.key()));
        rules = choices.of(Settings.RULES, RuleSet.ALL, set -> messages.get("choice.rules." + set.name()));
        minLength = choices.of(
                Settings.MIN_LENGTH, Settings.MIN_LENGTHS, length -> messages.get("choice.min-length", length));
        clock = choices.of(Settings.CLOCK, ClockRule.ALL, rule -> messages.get("choice.clock." + rule.name()));
        time = choices.of(Settings.TIME, Settings.TIMES, messages::clock);
        richness = choices.of(
                Settings.RICHNESS, Settings.RICHNESSES, rolls -> messages.get("choice.richness." + rolls.name()));
        custom = game.value().isEqualTo(GameType.CUSTOM);
        if (settings.isGameOverridden()) {
            notices.inform(messages.get("games.overridden"));
        } else {
            settings.get(Settings.OWN_DICE)
                    .ifPresent(copy -> notices.inform(messages.get("games.ownDice", copy.name())));
        }
    }

    public Choice<GameType> game() {
        return game;
    }

    public Choice<DiceType> dice() {
        return dice;
    }

    public Choice<RuleSet> rules() {
        return rules;
    }

    public Choice<Integer> minLength() {
        return minLength;
    }

    public Choice<ClockRule> clock() {
        return clock;
    }

    public Choice<Duration> time() {
        return time;
    }

    public Choice<Richness> richness() {
        return richness;
    }

    /** The scoring of the chosen standard game. */
    public ObservableValue<List<ScoreBand>> bands() {
        return game.value()
                .map(type -> type.preset()
                        .map(preset -> ScoreBand.of(preset.rules(), messages))
                        .orElse(List.of()));
    }

    public ObservableValue<String> aboutRules() {
        return choices.about(rules, Settings.RULES);
    }

    public ObservableValue<String> aboutClock() {
        return choices.about(clock, Settings.CLOCK);
    }

    public ObservableValue<String> aboutRichness() {
        return choices.about(richness, Settings.RICHNESS);
    }

    @Bound
    public ObservableValue<Boolean> custom() {
        return custom;
    }

    @Bound
    public ObservableValue<Boolean> offeringTime() {
        return clock.value().map(ClockRule::isFixed);
    }

    public Tile.Caption caption(GameType type) {
        return new Tile.Caption(
                messages.get("choice.game." + type.key() + ".about"),
                type.preset()
                        .map(preset -> messages.get(
                                "games.size",
                                messages.games().size(preset.side(), preset.side()),
                                messages.clock(preset.clock().start())))
                        .orElse(""));
    }

    /** Gives a roll of a game's dice to picture it by, and another whenever the custom game's dice change. */
    public void pictureOf(GameType type, Consumer<Board> show) {
        LatestTask rolling = new LatestTask(tasks);
        Consumer<String> roll = name -> rolling.run(() -> sample(language.dice(name)), show);
        type.preset()
                .map(Preset::dice)
                .ifPresentOrElse(roll, () -> dice.value().subscribe(chosen -> roll.accept(chosen.key())));
    }

    @Bound
    public void play() {
        navigator.play(new Solo());
    }

    private Board sample(DiceSet set) {
        RandomGenerator random = new SeededRandom(set.name().hashCode());
        return language.loadFilter().shake(set, random, Screening.STRICT).board();
    }
}
