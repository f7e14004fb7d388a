package wordtray.core.game;

import java.util.List;
import java.util.function.Predicate;
import wordtray.core.board.Board;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/**
 * What makes a roll a day's board: few enough everyday words to find them all, a long one worth the hunt, a use for
 * every die, and nothing that the family filter hides.
 */
public final class DailyStandard implements Predicate<Board> {
    public static final int FEWEST_WORDS = 25;
    public static final int MOST_WORDS = 50;
    public static final int LONG_WORD = 7;

    private final Solver everyday;
    private final Solver longWords;
    private final FamilyFilter filter;

    public DailyStandard(Dictionary words, FamilyFilter filter) {
        List<Word> known = words.words()
                .filter(word -> word.tier() == Tier.EVERYDAY && !word.flagged())
                .toList();
        this.everyday = new Solver(new Dictionary(words.folding(), known), Preset.CLASSIC.rules());
        this.longWords = new Solver(
                new Dictionary(
                        words.folding(),
                        known.stream()
                                .filter(word -> RuleSet.lengthOf(word.text()) >= LONG_WORD)
                                .toList()),
                Preset.CLASSIC.rules());
        this.filter = filter;
    }

    @Override
    public boolean test(Board board) {
        // Most rolls lack the long word, and that is the quickest to find out.
        if (longWords.solve(board).isEmpty()) {
            return false;
        }
        List<Answer> answers = everyday.solve(board);
        return answers.size() >= FEWEST_WORDS
                && answers.size() <= MOST_WORDS
                && answers.stream()
                                .flatMap(answer -> answer.trace().cells().stream())
                                .distinct()
                                .count()
                        == board.faces().size()
                && filter.allows(board, Screening.STRICT);
    }
}
