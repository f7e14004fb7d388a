package wordtray.core.craft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;
import wordtray.core.round.Deal;
import wordtray.core.round.Richness;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Word;

/** Deals from a word list that may be too short for chance to find its words, such as a week's spellings. */
public final class ShortList {
    private static final int BOARDS = 10;
    private static final int WORDS_TRIED = 40;

    private ShortList() {}

    /**
     * A shaken deal as it is, if it has enough words. Otherwise words of the list are laid on a few boards of the same
     * size, and the fullest wins.
     */
    public static Deal improve(
            Deal shaken, DiceSet dice, Richness richness, Predicate<Board> decent, RandomGenerator random) {
        SolvedBoard best = shaken.solved();
        if (best.shownAnswers().size() >= richness.everydayWords()) {
            return shaken;
        }
        List<String> words = best.dictionary()
                .words()
                .map(Word::text)
                .filter(best.rules()::isLongEnough)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int tries = 0; tries < BOARDS; tries++) {
            Collections.shuffle(words, random);
            Layout layout = new Layout(dice.side(), random);
            Board board = layout.empty();
            for (String word : words.subList(0, Math.min(WORDS_TRIED, words.size()))) {
                board = layout.lay(board, Layout.faces(word)).orElse(board);
            }
            SolvedBoard laid =
                    new SolvedBoard(layout.filled(board, dice), best.rules(), best.dictionary(), best.familyFilter());
            best = laid.shownAnswers().size() > best.shownAnswers().size() && decent.test(laid.board()) ? laid : best;
        }
        return new Deal(new Roll(best.board(), shaken.roll().dice()), best);
    }
}
