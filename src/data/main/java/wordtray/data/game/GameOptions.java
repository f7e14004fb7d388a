package wordtray.data.game;

import java.time.Duration;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.RuleSet;
import wordtray.data.language.Language;

/** What a player may choose about a round, apart from its words. */
public record GameOptions(DiceSet dice, RuleSet rules, Duration time, boolean familyFilter) {

    public static GameOptions classic(Language language) {
        return new GameOptions(
                language.dice(language.diceNames().getFirst()), RuleSet.HOUSE, Duration.ofMinutes(3), true);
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
