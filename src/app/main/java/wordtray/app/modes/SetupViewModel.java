package wordtray.app.modes;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Navigator;
import wordtray.app.settings.SettingProperty;
import wordtray.core.contest.Strength;
import wordtray.core.mode.Solo;
import wordtray.core.mode.Tabletop;
import wordtray.core.mode.Untimed;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.DiceType;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Setting;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** The page of a mode that is played on a fresh shake. They all share the choice of game. */
public final class SetupViewModel {
    private final Choice<GameType> game;
    private final Choice<DiceType> dice;
    private final Choice<RuleSet> rules;
    private final Choice<Integer> minLength;
    private final Choice<ClockRule> clock;
    private final Choice<Duration> time;
    private final Choice<Richness> richness;
    private final List<Choice<Optional<Strength>>> rivals;
    private final ObservableValue<Boolean> custom;
    private final ObservableValue<Boolean> offeringTime;

    private final ModePage page;
    private final SettingsService settings;
    private final Messages messages;
    private final Navigator navigator;

    public SetupViewModel(ModePage page, SettingsService settings, Messages messages, Navigator navigator) {
        this.page = page;
        this.settings = settings;
        this.messages = messages;
        this.navigator = navigator;

        Language language = settings.get(Settings.LANGUAGE);
        game = choice(Settings.GAME, List.of(GameType.values()), type -> messages.get("choice.game." + type.key()));
        dice = new Choice<>(
                SettingProperty.of(
                        settings, Settings.DICE, settings.get(Settings.DICE).in(language)),
                DiceType.of(language),
                type -> messages.get("choice.dice." + type.key()));
        rules = choice(Settings.RULES, RuleSet.ALL, set -> messages.get("choice.rules." + set.name()));
        minLength =
                choice(Settings.MIN_LENGTH, Settings.MIN_LENGTHS, length -> messages.get("choice.min-length", length));
        clock = choice(Settings.CLOCK, ClockRule.ALL, rule -> messages.get("choice.clock." + rule.name()));
        time = choice(Settings.TIME, Settings.TIMES, messages::clock);
        richness = choice(
                Settings.RICHNESS, Settings.RICHNESSES, rolls -> messages.get("choice.richness." + rolls.name()));
        rivals = Settings.RIVALS.stream()
                .map(seat -> choice(
                        seat,
                        Settings.rivalChoices(seat),
                        rival -> rival.map(messages.games()::strength).orElse(messages.get("rivals.nobody"))))
                .toList();
        custom = game.value().isEqualTo(GameType.CUSTOM);
        offeringTime = clock.value().map(rule -> isOfferingClocks() ? rule.isFixed() : page == ModePage.TABLE);
    }

    public String getTitle() {
        return messages.get("choice.mode." + page);
    }

    public String getAbout() {
        return messages.get("mode." + page + ".about");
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

    public List<Choice<Optional<Strength>>> rivals() {
        return rivals;
    }

    public ObservableValue<String> aboutGame() {
        return about(game, Settings.GAME);
    }

    public ObservableValue<String> aboutRules() {
        return about(rules, Settings.RULES);
    }

    public ObservableValue<String> aboutClock() {
        return about(clock, Settings.CLOCK);
    }

    public ObservableValue<String> aboutRichness() {
        return about(richness, Settings.RICHNESS);
    }

    public ObservableValue<Boolean> customProperty() {
        return custom;
    }

    public boolean isCustom() {
        return custom.getValue();
    }

    public ObservableValue<Boolean> offeringTimeProperty() {
        return offeringTime;
    }

    public boolean isOfferingTime() {
        return offeringTime.getValue();
    }

    /** An untimed round has no clock, and one at the table cannot hear its words. */
    public boolean isOfferingClocks() {
        return page != ModePage.UNTIMED && page != ModePage.TABLE;
    }

    public boolean isOfferingRivals() {
        return page == ModePage.RIVALS;
    }

    public void start() {
        navigator.play(
                switch (page) {
                    case UNTIMED -> new Untimed();
                    case RIVALS -> settings.rivals();
                    case TABLE -> new Tabletop();
                    default -> new Solo();
                });
    }

    /** The line about whichever value a choice has. */
    private <T> ObservableValue<String> about(Choice<T> choice, Setting<T> setting) {
        return choice.value()
                .map(value -> messages.get(
                        "choice." + setting.key() + "." + setting.format().apply(value) + ".about"));
    }

    private <T> Choice<T> choice(Setting<T> setting, List<T> values, Function<T, String> name) {
        return new Choice<>(SettingProperty.of(settings, setting), values, name);
    }
}
