package wordtray.data.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.coach.PracticeBoard;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.round.Deal;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.SearchLimitException;
import wordtray.data.language.Language;

/** Deals one game after another: a chosen board first, if there is one, and then fair shakes. */
public final class Dealer {

    private static final int PRACTICE_CHOICES = 30;

    private final Language language;
    private final WordList words;
    private final RandomGenerator random;
    private final Origin shakes;
    private @Nullable Board chosen;

    /** @param shakes whether the generator was {@link Origin#SEEDED} by the player */
    public Dealer(Language language, WordList words, RandomGenerator random, Origin shakes, @Nullable Board chosen) {
        this.language = language;
        this.words = words;
        this.random = random;
        this.shakes = shakes;
        this.chosen = chosen;
    }

    /** The kind of game that a shake with these options makes. */
    public GameKind kind(GameOptions options) {
        return kind(options, options.dice().side(), options.dice().side());
    }

    /**
     * Deals and solves, which can take a moment.
     *
     * @throws SearchLimitException if a board has too many paths that could be words
     */
    public synchronized Game deal(GameOptions options) {
        Function<Board, Puzzle> solve =
                board -> new Puzzle(board, options.rules(), words.dictionary(), options.familyFilter());
        if (chosen != null) {
            Board board = chosen;
            chosen = null;
            return game(options, Origin.CHOSEN, solve.apply(board), List.of());
        }
        Deal deal = Deal.fair(options.dice(), random, solve);
        return game(options, shakes, deal.puzzle(), deal.roll().dice());
    }

    /** Builds a classic game around words that are due, unless this word list has fewer than five of them. */
    public synchronized Optional<Game> practice(List<String> due, boolean familyFilter) {
        GameOptions options = GameOptions.classic(language).withFamilyFilter(familyFilter);
        List<String> usable = due.stream()
                .filter(word ->
                        options.rules().isLongEnough(word) && RuleSet.lengthOf(word) <= PracticeBoard.LONGEST_WORD)
                .filter(word -> words.dictionary()
                        .find(word)
                        .filter(found -> !(familyFilter && found.flagged()))
                        .isPresent())
                .limit(PRACTICE_CHOICES)
                .toList();
        if (usable.size() < PracticeBoard.PROMISED) {
            return Optional.empty();
        }
        PracticeBoard built = PracticeBoard.around(usable, options.dice(), random);
        Board board = built.board();
        Puzzle puzzle = new Puzzle(board, options.rules(), words.dictionary(), familyFilter);
        GameKind kind = kind(options, board.rows(), board.columns());
        return Optional.of(
                new Game(kind, Origin.PRACTICE, language.tag(), words.version(), puzzle, List.of(), built.words()));
    }

    private Game game(GameOptions options, Origin origin, Puzzle puzzle, List<Die> dice) {
        Board board = puzzle.board();
        GameKind kind = kind(options, board.rows(), board.columns());
        return new Game(kind, origin, language.tag(), words.version(), puzzle, dice);
    }

    private GameKind kind(GameOptions options, int rows, int columns) {
        return new GameKind(rows, columns, source(options.dice()), options.time(), options.rules(), words.source());
    }

    private Source source(DiceSet dice) {
        if (language.diceNames().contains(dice.name())
                && language.dice(dice.name()).equals(dice)) {
            return new Source(dice.name(), dice.name());
        }
        Stream<String> faces = dice.dice().stream()
                .map(die -> die.faces().stream().map(Face::letters).sorted().collect(Collectors.joining(" ")));
        return Source.ofFile(dice.name(), Source.digest(faces.sorted()));
    }
}
