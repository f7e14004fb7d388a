package wordtray.core.game;

import java.util.List;
import wordtray.core.dice.DiceSet;

/** What dealing needs of a language, apart from its words. */
public interface GameLanguage {
    String tag();

    /** The names of its sets of dice, the usual one first. */
    List<String> diceNames();

    /** One of the sets that {@link #diceNames} lists. */
    DiceSet dice(String name);

    DailyBoards dailyBoards();
}
