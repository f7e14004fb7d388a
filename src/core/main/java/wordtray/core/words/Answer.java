package wordtray.core.words;

import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;

/** A word that is on a board, with its points and one path that spells it. */
public record Answer(Word word, int points, Trace trace) {

    public String text() {
        return word.text();
    }

    public int length() {
        return RuleSet.lengthOf(text());
    }

    public boolean isEveryday() {
        return word.tier() == Tier.EVERYDAY;
    }
}
