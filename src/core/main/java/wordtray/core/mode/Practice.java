package wordtray.core.mode;

import java.util.List;
import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;

/** A classic game on a board that is built around words that are due. */
public record Practice() implements Mode {
    public static final ModeType TYPE =
            new ModeType("PRACTICE", Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.OWN_TITLE), _ -> new Practice());

    public static final int PROMISED = 5;

    private static final int MOST_WORDS = 7;
    private static final int CHOICES = 14;

    /** A longer word could need a board too large to play on. */
    private static final int LONGEST_WORD = 16;

    /** The words that are due, and that a board could be built around. */
    public static List<String> dueWords(DealContext context) {
        GameOptions options = context.classic();
        Dictionary dictionary = context.dealer().words().dictionary();
        return context.dueWords().stream()
                .filter(word -> options.rules().isLongEnough(word) && RuleSet.lengthOf(word) <= LONGEST_WORD)
                .filter(word -> dictionary
                        .find(word)
                        .filter(found -> !(options.familyFilter() && found.flagged()))
                        .isPresent())
                .toList();
    }

    /** @throws NothingDueException if the word list has fewer than five of the words */
    @Override
    public Game deal(DealContext context) {
        List<String> usable = dueWords(context).stream().limit(CHOICES).toList();
        if (usable.size() < PROMISED) {
            throw new NothingDueException(usable.size());
        }
        return context.dealer()
                .around(usable, PROMISED, MOST_WORDS, context.classic())
                .map(context.ownWords()::applyTo)
                .orElseThrow(() -> new NothingDueException(usable.size()));
    }

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(this);
    }
}
