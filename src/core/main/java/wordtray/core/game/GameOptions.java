package wordtray.core.game;

import wordtray.core.dice.DiceSet;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;

/** What a player may choose about a round, apart from its words. */
public record GameOptions(DiceSet dice, RuleSet rules, ClockRule clock, Richness richness, Screening screening) {
    public static GameOptions of(Preset preset, GameLanguage language) {
        return new GameOptions(
                language.dice(preset.dice()), preset.rules(), preset.clock(), Richness.FAIR, Screening.USUAL);
    }

    public static GameOptions classic(GameLanguage language) {
        return of(Preset.CLASSIC, language);
    }

    public GameOptions withDice(DiceSet other) {
        return new GameOptions(other, rules, clock, richness, screening);
    }

    public GameOptions withRules(RuleSet other) {
        return new GameOptions(dice, other, clock, richness, screening);
    }

    public GameOptions withClock(ClockRule other) {
        return new GameOptions(dice, rules, other, richness, screening);
    }

    public GameOptions withRichness(Richness other) {
        return new GameOptions(dice, rules, clock, other, screening);
    }

    public GameOptions withFamilyFilter(boolean on) {
        return withScreening(on ? Screening.USUAL : Screening.OFF);
    }

    public GameOptions withScreening(Screening other) {
        return new GameOptions(dice, rules, clock, richness, other);
    }

    /** For boards that children or everyone will see. It changes nothing if the family filter is off. */
    public GameOptions strict() {
        return familyFilter() ? withScreening(Screening.STRICT) : this;
    }

    public boolean familyFilter() {
        return screening != Screening.OFF;
    }
}
