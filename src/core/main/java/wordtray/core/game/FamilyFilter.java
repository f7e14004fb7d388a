package wordtray.core.game;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.craft.Layout;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Roll;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Solver;
import wordtray.core.words.Word;

/**
 * The words that a language keeps out of a family's sight. The grave ones are slurs and the strongest obscenities. The
 * rest are rude: sex, swearing, and insults that a primary school would not print.
 */
public final class FamilyFilter {
    public static final FamilyFilter NONE = new FamilyFilter(Folding.PLAIN, List.of(), List.of());

    /** Nearly every roll of a large tray spells something rude, so a strict screening gives way after this many. */
    private static final int STRICT_TRIES = 300;

    /** A player's own dice may spell a grave word whatever is done. */
    private static final int MOST_TRIES = 2000;

    private final Dictionary grave;
    private final Dictionary all;

    /** Takes words that are already folded by the rule. */
    public FamilyFilter(Folding folding, Collection<String> grave, Collection<String> rude) {
        this.grave = new Dictionary(folding, grave.stream().map(Word::everyday).toList());
        this.all = new Dictionary(
                folding,
                Stream.concat(grave.stream(), rude.stream()).map(Word::everyday).toList());
    }

    /** Whether a folded word is of either grade. */
    public boolean hides(String word) {
        // Every word of a language is tested, and the trie rules most of them out within a few letters.
        return all.hasPrefix(word) && all.contains(word);
    }

    public boolean isGrave(String word) {
        return grave.contains(word);
    }

    /** The words of three letters or more that a board spells and a screening forbids. A Qu die is read both ways. */
    public List<String> wordsOn(Board board, Screening screening) {
        return screening == Screening.OFF
                ? List.of()
                : new Solver(screening == Screening.STRICT ? all : grave, RuleSet.HOUSE)
                        .solve(board).stream().map(Answer::text).toList();
    }

    public boolean allows(Board board, Screening screening) {
        return wordsOn(board, screening).isEmpty();
    }

    /** Shakes again, unseen and a bounded number of times, until a roll passes. */
    public Roll shake(DiceSet dice, RandomGenerator random, Screening screening) {
        Roll roll = dice.shake(random);
        for (int tries = 1;
                tries < MOST_TRIES && !allows(roll.board(), tries > STRICT_TRIES ? Screening.USUAL : screening);
                tries++) {
            roll = dice.shake(random);
        }
        return roll;
    }

    /**
     * The test for boards that are built around someone's words. What they wrote stands, and so does any word inside
     * it, such as the one in CLASS. Only a grave word is refused even as a target.
     */
    public Predicate<Board> around(List<String> written, Screening screening) {
        Set<String> inside = written.stream()
                .filter(word -> !isGrave(word))
                .map(Layout::faces)
                .filter(faces -> !faces.isEmpty() && faces.size() <= Board.MAX_CELLS)
                .flatMap(faces -> wordsOn(new Board(1, faces.size(), faces), screening).stream())
                .collect(Collectors.toSet());
        return board -> inside.containsAll(wordsOn(board, screening));
    }
}
