package wordtray.data.game;

import java.time.Duration;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.RuleSet;
import wordtray.data.language.Language;

/** What a player may choose about a round, apart from its words. */
public record GameOptions(DiceSet dice, RuleSet rules, Duration time, boolean familyFilter) {

    static final String CLASSIC_DICE = "modern";
    static final int CLASSIC_SIDE = 4;
    static final Duration CLASSIC_TIME = Duration.ofMinutes(3);

    public static GameOptions classic(Language language) {
        return new GameOptions(language.dice(CLASSIC_DICE), RuleSet.HOUSE, CLASSIC_TIME, true);
    }

    public GameOptions withDice(DiceSet other) {
        return new GameOptions(other, rules, time, familyFilter);
    }

    public GameOptions withRules(RuleSet other) {
        return new GameOptions(dice, other, time, familyFilter);
    }

    public GameOptions withTime(Duration other) {
        return new GameOptions(dice, rules, other, familyFilter);
    }

    public GameOptions withFamilyFilter(boolean on) {
        return new GameOptions(dice, rules, time, on);
    }
}
