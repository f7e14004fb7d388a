package wordtray.app.settings;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Choice;
import wordtray.app.common.Messages;
import wordtray.core.contest.Strength;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.GameOptions;
import wordtray.data.language.Language;
import wordtray.data.store.Setting;
import wordtray.data.text.Wording;

/** The game that Play deals: a standard one, or a custom one and its parts. */
public final class GameChoices {
    private static final String CUSTOM = "custom";
    private static final String NOBODY = "NONE";

    /** 0 leaves it to the rules. */
    private static final List<Integer> MIN_LENGTHS = List.of(0, 3, 4, 5, 6);

    private static final List<Integer> SECONDS = List.of(180, 30, 60, 90, 120, 240, 300, 600, 900, 1200, 1800);

    private final Supplier<Language> language;
    private final Choice<Mode> mode;
    private final Choice<String> game;
    private final Choice<String> dice;
    private final Choice<String> rules;
    private final Choice<Integer> minLength;
    private final Choice<String> clock;
    private final Choice<Integer> seconds;
    private final Choice<String> richness;
    private final List<Choice<String>> rivals;

    GameChoices(Supplier<Language> language, Keeper keeper) {
        this.language = language;
        mode = keeper.choice("mode", List.of(Mode.values()));
        game = keeper.choice(
                "game",
                Stream.concat(Preset.ALL.stream().map(Preset::name), Stream.of(CUSTOM))
                        .toList());
        dice = keeper.choice("dice", Language.english().diceNames());
        rules = keeper.choice("rules", RuleSet.ALL.stream().map(RuleSet::name).toList());
        minLength = new Choice<>(
                keeper.keep(Setting.oneOf("min-length", MIN_LENGTHS)),
                MIN_LENGTHS,
                length -> Messages.say("choice.min-length", length));
        clock = keeper.choice(
                "clock", ClockRule.ALL.stream().map(ClockRule::name).toList());
        seconds = new Choice<>(
                keeper.keep(Setting.oneOf("seconds", SECONDS)),
                SECONDS.stream().sorted().toList(),
                time -> Wording.clock(Duration.ofSeconds(time)));
        richness = keeper.choice(
                "richness",
                Stream.of(Richness.FAIR, Richness.ANY, Richness.RICH)
                        .map(Richness::name)
                        .toList());
        rivals = List.of(
                rival(keeper, "rival-1", Strength.CASUAL.name()),
                rival(keeper, "rival-2", NOBODY),
                rival(keeper, "rival-3", NOBODY));
    }

    public Choice<Mode> mode() {
        return mode;
    }

    public Choice<String> game() {
        return game;
    }

    public ObservableValue<Boolean> isCustom() {
        return game.value().map(CUSTOM::equals);
    }

    /**
     * English has every kind of dice. A kind that the language lacks is shown as the usual one, which it falls back on.
     */
    public Choice<String> dice() {
        List<String> offered = dice.values().stream()
                .filter(language.get().diceNames()::contains)
                .toList();
        if (!offered.contains(dice.value().get())) {
            dice.value().set(Preset.CLASSIC.dice());
        }
        return new Choice<>(dice.value(), offered, dice.name());
    }

    public Choice<String> rules() {
        return rules;
    }

    public Choice<Integer> minLength() {
        return minLength;
    }

    public Choice<String> clock() {
        return clock;
    }

    public Choice<Integer> seconds() {
        return seconds;
    }

    public Choice<String> richness() {
        return richness;
    }

    /** The three seats, of which the first is always taken. */
    public List<Choice<String>> rivals() {
        return rivals;
    }

    public List<Strength> strengths() {
        return rivals.stream()
                .map(seat -> seat.value().get())
                .filter(name -> !name.equals(NOBODY))
                .map(Strength::valueOf)
                .toList();
    }

    public ClockRule fixedClock() {
        return ClockRule.fixed(Duration.ofSeconds(seconds.value().get()));
    }

    /** The choices as they stand now. Calling the supplier reads the dice, so it belongs in the background. */
    public Supplier<GameOptions> options() {
        Language current = language.get();
        Optional<Preset> preset = Preset.named(game.value().get());
        if (preset.isPresent()) {
            return () -> GameOptions.of(preset.get(), current);
        }
        String diceName =
                current.diceNames().contains(dice.value().get()) ? dice.value().get() : Preset.CLASSIC.dice();
        RuleSet named = RuleSet.named(rules.value().get()).orElseThrow();
        RuleSet chosen = minLength.value().get() == 0
                ? named
                : named.withMinLength(minLength.value().get());
        ClockRule limit =
                ClockRule.named(clock.value().get(), fixedClock().start()).orElseThrow();
        Richness rolls = Richness.named(richness.value().get()).orElseThrow();
        return () -> new GameOptions(current.dice(diceName), chosen, limit, rolls, true);
    }

    List<Choice<?>> parts() {
        return List.of(game, dice, rules, minLength, clock, seconds, richness);
    }

    private static Choice<String> rival(Keeper keeper, String key, String usual) {
        List<String> values = Stream.concat(
                        Stream.of(usual).filter(NOBODY::equals),
                        Stream.of(Strength.values()).map(Strength::name))
                .toList();
        return new Choice<>(
                keeper.keep(new Setting<>(key, usual, text -> Optional.of(text).filter(values::contains))),
                values,
                name -> name.equals(NOBODY) ? Messages.say("rivals.nobody") : Wording.say("rival." + name));
    }
}
