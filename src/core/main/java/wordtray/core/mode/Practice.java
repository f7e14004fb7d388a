package wordtray.core.mode;

import java.util.List;
import java.util.Optional;
import wordtray.core.coach.PracticeBoard;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;

/** A classic game on a board that is built around words that are due. */
public record Practice() implements Mode {
    private static final int CHOICES = 30;

    /** The words that are due, and that a board could be built around. */
    public static List<String> dueWords(DealContext context) {
        GameOptions options = context.classic();
        Dictionary dictionary = context.dealer().words().dictionary();
        return context.dueWords().stream()
                .filter(word ->
                        options.rules().isLongEnough(word) && RuleSet.lengthOf(word) <= PracticeBoard.LONGEST_WORD)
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
        if (usable.size() < PracticeBoard.PROMISED) {
            throw new NothingDueException(usable.size());
        }
        return context.ownWords().applyTo(context.dealer().around(usable, context.classic()));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.PRACTICE);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.PRACTICE;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }

    @Override
    public Mode again() {
        return this;
    }
}
