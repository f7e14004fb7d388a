package wordtray.bench.core;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Scorer;
import wordtray.core.words.Solver;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.WordListReader;
import wordtray.lexicon.language.Language;

/** Boards scored in a second, on one thread, under the official rules. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 2)
public class ScoringBench {
    private static final int ROLLS = 200_000;
    private static final int TURNS = 4;

    /** The path of a word list. */
    @Param("dictionary.txt")
    public String words = "";

    /** Dice to roll, or one board to score in its eight orientations. These two are the densest known for ENABLE2K. */
    @Param({"modern", "big", "PERS/LATG/SINE/TERS", "LIGDR/MANES/IETIL/DSRAC/SEPES"})
    public String boards = "";

    private Scorer scorer;
    private List<Board> dealt = List.of();
    private int next;

    /** The rolls are those of {@code deal --seed 1}, and their total is printed to compare with another solver's. */
    @Setup
    public void deal() {
        Language english = Language.english();
        Dictionary dictionary = new WordListReader(english.folding(), System.err::println).read(Path.of(words));
        scorer = new Solver(dictionary, RuleSet.OFFICIAL).scorer(false);
        if (english.diceNames().contains(boards)) {
            DiceSet dice = english.dice(boards);
            RandomGenerator random = new SeededRandom(1);
            dealt = Stream.generate(() -> dice.shake(random).board())
                    .limit(ROLLS)
                    .toList();
        } else {
            dealt = Stream.iterate(
                            new BoardReader(english.folding()).read(boards), board -> mirrored(transposed(board)))
                    .limit(TURNS)
                    .flatMap(board -> Stream.of(board, mirrored(board)))
                    .toList();
        }
        System.out.println(dealt.size() + " boards, "
                + dealt.stream()
                        .mapToLong(board -> scorer.score(board).points())
                        .sum() + " points");
    }

    @Benchmark
    public Scorer.Score score() {
        next = (next + 1) % dealt.size();
        return scorer.score(dealt.get(next));
    }

    private static Board transposed(Board board) {
        return moved(board, cell -> new Cell(cell.column(), cell.row()));
    }

    private static Board mirrored(Board board) {
        return moved(board, cell -> new Cell(cell.row(), board.columns() - 1 - cell.column()));
    }

    private static Board moved(Board square, UnaryOperator<Cell> from) {
        return new Board(
                square.rows(),
                square.columns(),
                square.cells().stream().map(from).map(square::face).toList());
    }
}
