package wordtray.core.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.coach.PracticeBoard;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Rival;
import wordtray.core.contest.Strength;
import wordtray.core.craft.ShortList;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;
import wordtray.core.round.Deal;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Richness;
import wordtray.core.rules.Preset;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/** Deals games from one word list. Each deal solves its board, which can take a moment or meet the search's limit. */
public final class Dealer {
    private final GameLanguage language;
    private final WordList words;
    private final RandomGenerator random;
    private final boolean seeded;
    private final Predicate<Word> everyday;

    /** A dealer is seeded if the player chose its generator's seed. */
    public Dealer(GameLanguage language, WordList words, RandomGenerator random, boolean seeded) {
        this.language = language;
        this.words = words;
        this.random = random;
        this.seeded = seeded;
        this.everyday = seeded && words.isBundled() ? language.seededCount() : word -> word.tier() == Tier.EVERYDAY;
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
        Supplier<Deal> shake = () -> {
            Deal shaken = Deal.of(dice, options.richness(), everyday, random, board -> puzzle(board, options));
            return builtIn && !words.isBundled() ? ShortList.improve(shaken, dice, options.richness(), random) : shaken;
        };
        Deal deal = decent(shake, made -> made.roll().board(), options);
        return game(kind, deal.puzzle(), deal.roll().dice(), seeded);
    }

    /** A game on a roll of the options' dice that was made elsewhere. */
    public Game on(Roll roll, GameOptions options) {
        return game(kind(options), puzzle(roll.board(), options), roll.dice(), false);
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
        return game(kind, puzzle(board, options), List.of(), false);
    }

    /** A game on a {@link PracticeBoard} of some words, which become its targets. */
    public synchronized Game around(List<String> wanted, GameOptions options) {
        PracticeBoard built = decent(
                () -> PracticeBoard.around(wanted, words.suit(options.dice()), random), PracticeBoard::board, options);
        return on(built.board(), options).withTargets(built.words());
    }

    /** Seats computer players at a game. */
    public synchronized Game against(List<Strength> strengths, Game game) {
        List<Opponent> rivals = new ArrayList<>();
        for (Strength strength : strengths) {
            int alike = Collections.frequency(strengths.subList(0, rivals.size()), strength);
            rivals.add(new Opponent(new Contestant.Computer(strength, alike + 1), play(strength, game)));
        }
        return game.withOpponents(rivals);
    }

    /** What a computer player will find in a game. */
    public synchronized List<Opponent.Find> play(Strength strength, Game game) {
        return Rival.play(game.puzzle(), strength, random);
    }

    /** A seed deals the same boards for ever, so its rolls are left as they fall. */
    private <T> T decent(Supplier<T> make, Function<T, Board> board, GameOptions options) {
        return options.familyFilter() && !seeded ? language.graveWords().avoid(make, board) : make.get();
    }

    private Game game(GameKind kind, Puzzle puzzle, List<Die> dice, boolean fromSeed) {
        return new Game(kind, words.edition(), BoardWords.only(puzzle), dice, fromSeed, List.of(), List.of(), Set.of());
    }

    private Puzzle puzzle(Board board, GameOptions options) {
        return new Puzzle(board, options.rules(), words.dictionary(), options.familyFilter());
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
