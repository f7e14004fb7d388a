package wordtray.data.game;

import java.time.Duration;
import wordtray.core.rules.RuleSet;
import wordtray.data.language.Language;

/** Everything that makes two scores comparable. */
public record GameKind(int rows, int columns, Source dice, Duration time, RuleSet rules, Source words) {

    /** The board's size, such as 4×4. */
    public String size() {
        return rows + "×" + columns;
    }

    /** Whether these are the classic game's dice, clock and rules, with any words. */
    public boolean isClassic(Language language) {
        GameOptions classic = GameOptions.classic(language);
        return rows == classic.dice().side()
                && columns == rows
                && dice.id().equals(classic.dice().name())
                && time.equals(classic.time())
                && rules.equals(classic.rules());
    }
}
