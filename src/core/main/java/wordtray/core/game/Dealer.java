package wordtray.core.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.craft.BoardMaker;
import wordtray.core.craft.Cover;
import wordtray.core.craft.ShortList;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;
import wordtray.core.dice.SeededRandom;
import wordtray.core.players.Participant;
import wordtray.core.rivals.Rival;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Deal;
import wordtray.core.round.Richness;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;

/** Deals games from one word list. Each deal solves its board, which can take a moment or meet the search's limit. */
public final class Dealer {
    private static final int LARGEST_SIDE = 10;

    private final GameLanguage language;
    private final WordList words;
    private final RandomGenerator random;
    private final boolean seeded;

    /** A dealer is seeded if the player chose its generator's seed. */
    public Dealer(GameLanguage language, WordList words, RandomGenerator random, boolean seeded) {
        this.language = language;
        this.words = words;
        this.random = random;
        this.seeded = seeded;
    }

    public GameLanguage language() {
        return language;
    }

    public WordList words() {
        return words;
    }

    /** The rule that boards for these words are read by. */
    public Folding folding() {
        return words.dictionary().folding();
    }

    /** The kind of game that a shake with these options makes. */
    public GameKind kind(GameOptions options) {
        int side = options.dice().side();
        return new GameKind(
                side,
                side,
                source(options.dice()),
                options.clock(),
                options.rules(),
                options.richness(),
                words.source());
    }

    public synchronized Game shake(GameOptions options) {
        GameKind kind = kind(options);
        boolean builtIn = !kind.dice().isFile();
        DiceSet dice = builtIn ? words.suit(options.dice()) : options.dice();
        Deal shaken = Deal.of(
                () -> words.filter().shake(dice, random, options.screening()),
                options.richness(),
                board -> solved(board, options));
        Deal deal = builtIn && !words.isBundled()
                ? ShortList.improve(
                        shaken,
                        dice,
                        options.richness(),
                        board -> words.filter().allows(board, options.screening()),
                        random)
                : shaken;
        return game(kind, deal.solved(), deal.roll().dice(), seeded);
    }

    /** A game on a roll of the options' dice that was made elsewhere. */
    public Game on(Roll roll, GameOptions options) {
        return game(kind(options), solved(roll.board(), options), roll.dice(), false);
    }

    /** A game on a board that was not shaken, so the options' dice and richness do not count. */
    public Game on(Board board, GameOptions options) {
        String dice = Preset.forTray(board.rows(), board.columns()).dice();
        GameKind kind = new GameKind(
                board.rows(),
                board.columns(),
                new Source(dice, dice),
                options.clock(),
                options.rules(),
                Richness.FAIR,
                words.source());
        return game(kind, solved(board, options), List.of(), false);
    }

    /**
     * A game on a board that is built around some words, the first of them for certain. The tray grows until it has the
     * fewest that will do.
     */
    public synchronized Optional<Game> around(List<Target> targets, int fewest, int most, GameOptions options) {
        List<Target> spelled = targets.stream()
                .map(target -> new Target(words.dictionary().spelling(target.word()), target.clue()))
                .toList();
        return IntStream.rangeClosed(options.dice().side(), LARGEST_SIDE)
                .boxed()
                .flatMap(side -> maker(side, spelled, options).around(spelled, most).stream())
                .filter(built -> built.targets().size() >= fewest)
                .findFirst()
                .map(built -> on(built, options));
    }

    /** The fewest boards that it can find which hold the targets between them. */
    public synchronized Cover cover(List<Target> targets, GameOptions options, DoubleConsumer progress) {
        return maker(options.dice().side(), targets, options).cover(targets, progress);
    }

    public synchronized TargetBoard again(TargetBoard made, GameOptions options) {
        return maker(made.board().rows(), made.targets(), options).again(made);
    }

    /**
     * A game on a board with targets. They are everyday words, whatever the list, the filter or the shortest word says.
     */
    public Game on(TargetBoard made, GameOptions options) {
        int shortest = made.targets().stream()
                .mapToInt(target -> RuleSet.lengthOf(folding().fold(target.word())))
                .reduce(options.rules().minLength(), Math::min);
        RuleSet rules = options.rules().withMinLength(shortest);
        Game plain = on(made.board(), options.withRules(rules));
        Map<String, String> written = new HashMap<>();
        made.targets().forEach(target -> written.put(folding().fold(target.word()), target.word()));
        Stream<Word> others = BoardWords.of(plain.solved()).stream()
                .filter(word -> !written.containsKey(folding().fold(word.text()))
                        && options.rules().isLongEnough(folding().fold(word.text())));
        Dictionary all = Dictionary.ofSpellings(
                folding(),
                Stream.concat(others, written.values().stream().map(Word::everyday))
                        .toList());
        List<Target> folded = made.targets().stream()
                .map(target -> new Target(folding().fold(target.word()), target.clue(), target.text()))
                .toList();
        return plain.withSolved(new SolvedBoard(made.board(), rules, all, options.familyFilter()), Set.of())
                .withTargets(new Targets(folded, Optional.empty()));
    }

    /** A game on one board of a set, from 1. */
    public Game on(BoardSet set, int board, GameOptions options) {
        Game game = on(set.boards().get(board - 1), options);
        return game.withTargets(new Targets(
                game.targets().all().stream()
                        .map(target -> set.clues() ? target : target.withClue(""))
                        .toList(),
                Optional.of(new Targets.Place(
                        set.token(), set.name(), board, set.boards().size()))));
    }

    /** A generator of its own for one piece of work, seeded from this dealer's. */
    public synchronized RandomGenerator generator() {
        return new SeededRandom(random.nextLong());
    }

    /** A game on each board of a set. */
    public List<Game> on(BoardSet set, GameOptions options) {
        return IntStream.rangeClosed(1, set.boards().size())
                .mapToObj(board -> on(set, board, options))
                .toList();
    }

    /** A rival with every word that it will find in a game, of those that are long enough for it. */
    public synchronized Participant play(Participant rival, Strength strength, Game game) {
        return rival.finding(Rival.play(game.solved(), strength, random), game.solved())
                .keeping(entry -> entry.ruling().isAccepted());
    }

    private BoardMaker maker(int side, List<Target> targets, GameOptions options) {
        Predicate<Board> decent = words.filter()
                .around(
                        targets.stream()
                                .map(target -> folding().fold(target.word()))
                                .toList(),
                        options.strict().screening());
        return new BoardMaker(words.dictionary(), side, words.suit(options.dice()), options.rules(), decent, random);
    }

    private Game game(GameKind kind, SolvedBoard solved, List<Die> dice, boolean fromSeed) {
        return new Game(kind, words.edition(), BoardWords.only(solved), dice, fromSeed, Targets.NONE, Set.of());
    }

    private SolvedBoard solved(Board board, GameOptions options) {
        return new SolvedBoard(board, options.rules(), words.dictionary(), options.familyFilter());
    }

    private Source source(DiceSet dice) {
        if (language.diceNames().contains(dice.name())
                && language.dice(dice.name()).equals(dice)) {
            return new Source(dice.name(), dice.name());
        }
        Stream<String> faces = dice.dice().stream()
                .map(die -> die.faces().stream().map(Face::letters).sorted().collect(Collectors.joining(" ")));
        return Source.ofFile(dice.name(), Digest.of(faces.sorted()));
    }
}
