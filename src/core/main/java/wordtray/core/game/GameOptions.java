package wordtray.core.game;

import wordtray.core.dice.DiceSet;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;

/** What a player may choose about a round, apart from its words. */
public record GameOptions(DiceSet dice, RuleSet rules, ClockRule clock, Richness richness, boolean familyFilter) {
    public static GameOptions of(Preset preset, GameLanguage language) {
        return new GameOptions(language.dice(preset.dice()), preset.rules(), preset.clock(), Richness.FAIR, true);
    }

    public static GameOptions classic(GameLanguage language) {
        return of(Preset.CLASSIC, language);
    }

    public GameOptions withDice(DiceSet other) {
        return new GameOptions(other, rules, clock, richness, familyFilter);
    }

    public GameOptions withRules(RuleSet other) {
        return new GameOptions(dice, other, clock, richness, familyFilter);
    }

    public GameOptions withClock(ClockRule other) {
        return new GameOptions(dice, rules, other, richness, familyFilter);
    }

    public GameOptions withRichness(Richness other) {
        return new GameOptions(dice, rules, clock, other, familyFilter);
    }

    public GameOptions withFamilyFilter(boolean on) {
        return new GameOptions(dice, rules, clock, richness, on);
    }
}
