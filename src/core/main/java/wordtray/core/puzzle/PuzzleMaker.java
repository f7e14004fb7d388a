package wordtray.core.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.Screening;
import wordtray.core.game.WordList;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Answer;
import wordtray.core.words.Solver;

/** Makes boards of a difficulty, by changing one die after another and keeping each change that does no harm. */
public final class PuzzleMaker {
    private static final int MOST_CHANGES = 4000;
    private static final int FILTERED = 20;

    private final WordList words;
    private final List<Face> faces;
    private final RandomGenerator random;

    /** The dice give the letters, each as often as they have it. */
    public PuzzleMaker(WordList words, DiceSet dice, RandomGenerator random) {
        this.words = words;
        this.faces = dice.dice().stream()
                .flatMap(die -> die.faces().stream())
                .filter(face -> !face.isBlank())
                .toList();
        this.random = random;
    }

    /** The words that a puzzle on a board asks for. */
    public List<Answer> wordsOn(Board board, Difficulty difficulty) {
        return new Solver(words.dictionary(), difficulty.rules())
                .solve(board).stream()
                        .filter(answer -> answer.isEveryday() && !answer.word().flagged())
                        .toList();
    }

    /** A board that fits and spells no filtered word, or else the nearest that it came to one. */
    @Blocking
    public Board make(Difficulty difficulty) {
        int side = difficulty.side();
        Board best = new Board(
                side,
                side,
                Stream.generate(this::anyFace).limit((long) side * side).toList());
        int least = misfit(best, difficulty);
        for (int change = 0; change < MOST_CHANGES && least > 0; change++) {
            List<Face> changed = new ArrayList<>(best.faces());
            changed.set(random.nextInt(changed.size()), anyFace());
            Board board = new Board(side, side, changed);
            int misfit = misfit(board, difficulty);
            if (misfit <= least) {
                best = board;
                least = misfit;
            }
        }
        return best;
    }

    /** It is 0 for a board that will do. */
    public int misfit(Board board, Difficulty difficulty) {
        return difficulty.misfit(wordsOn(board, difficulty))
                + FILTERED * words.filter().wordsOn(board, Screening.STRICT).size();
    }

    private Face anyFace() {
        return faces.get(random.nextInt(faces.size()));
    }
}
