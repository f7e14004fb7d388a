package wordtray.store;

import java.util.function.Function;
import wordtray.core.game.FamilyFilter;
import wordtray.core.mode.Round;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Language;

/**
 * A round that has been read from its rows. Solving its board takes a while, so it is left until the database is free.
 */
@FunctionalInterface
public interface UnsolvedRound {
    /**
     * Takes each language's filter as it is today, which holds for old rounds too.
     *
     * @throws UnreadableValueException if what was read makes no sense
     */
    @Blocking
    Round solve(Function<Language, FamilyFilter> filters);
}
