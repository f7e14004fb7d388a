package wordtray.data.game;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.coach.PracticeBoard;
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
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Folding;
import wordtray.data.code.RoundCode;
import wordtray.data.language.Language;
import wordtray.data.text.Digest;
import wordtray.data.text.Wording;

/** Deals games from one word list. Each deal solves its board, which can take a moment or meet the search's limit. */
public final class Dealer {
    private static final int PRACTICE_CHOICES = 30;

    private final Language language;
    private final WordList words;
    private final RandomGenerator random;
    private final Origin shakes;

    /** @param shakes whether the generator was {@link Origin#SEEDED} by the player */
    public Dealer(Language language, WordList words, RandomGenerator random, Origin shakes) {
        this.language = language;
        this.words = words;
        this.random = random;
        this.shakes = shakes;
    }

    public Language language() {
        return language;
    }

    /** A dealer of the language's own words. */
    public Dealer plain() {
        return words.isBundled() ? this : bundled(language);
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
        boolean builtIn = !source(options.dice()).isFile();
        DiceSet dice = builtIn ? words.suit(options.dice()) : options.dice();
        Deal deal = Deal.of(dice, options.richness(), random, board -> puzzle(board, options));
        if (builtIn && !words.isBundled()) {
            deal = ShortList.improve(deal, dice, options.richness(), random);
        }
        return game(kind(options), shakes, deal.puzzle(), deal.roll().dice());
    }

    /** A game on a board that was not shaken here, so the options' dice and richness do not count. */
    public Game on(Board board, GameOptions options, Origin origin) {
        String dice = Preset.forTray(board.rows(), board.columns()).dice();
        GameKind kind = new GameKind(
                board.rows(),
                board.columns(),
                new Source(dice, dice),
                options.clock(),
                options.rules(),
                Richness.FAIR,
                words.source());
        return game(kind, origin, puzzle(board, options), List.of());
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
        PracticeBoard built = PracticeBoard.around(usable, words.suit(options.dice()), random);
        return Optional.of(on(built.board(), options, Origin.PRACTICE).withTargets(built.words()));
    }

    /** A day's board, which is always played with the language's own words. Only the store can let it rank. */
    public Game daily(LocalDate day, boolean familyFilter) {
        Dealer plain = plain();
        GameOptions options =
                GameOptions.classic(language).withRichness(Richness.DAILY).withFamilyFilter(familyFilter);
        Roll roll = language.dailyBoards().roll(day);
        Puzzle puzzle = plain.puzzle(roll.board(), options);
        return plain.game(plain.kind(options), Origin.LATE_DAILY, puzzle, roll.dice())
                .on(day);
    }

    /** The game of a code. Of a challenger's words, only those that score here are kept. */
    public Game shared(RoundCode code, boolean familyFilter) {
        Dealer host = code.language().equals(language.tag()) ? this : bundled(new Language(code.language()));
        GameOptions options = GameOptions.classic(host.language)
                .withRules(code.rules())
                .withClock(code.clock())
                .withFamilyFilter(familyFilter);
        Game game = host.on(code.board(), options, Origin.SHARED);
        Set<String> good = game.puzzle().allAnswers().stream().map(Answer::text).collect(Collectors.toSet());
        return game.withOpponents(code.challenger().stream()
                .map(friend -> Opponent.of(
                        friend.name(),
                        friend.words().stream()
                                .filter(good::contains)
                                .distinct()
                                .toList()))
                .toList());
    }

    /** Seats computer players at a game. Each is named by its strength. */
    public synchronized Game against(List<Strength> strengths, Game game) {
        List<Opponent> rivals = new ArrayList<>();
        for (Strength strength : strengths) {
            int alike = Collections.frequency(strengths.subList(0, rivals.size()), strength);
            String name = Wording.say("rival." + strength) + (alike == 0 ? "" : " " + (alike + 1));
            rivals.add(new Opponent(name, Rival.play(game.puzzle(), strength, random)));
        }
        return game.withOpponents(rivals);
    }

    private Game game(GameKind kind, Origin origin, Puzzle puzzle, List<Die> dice) {
        return new Game(kind, origin, language.tag(), words.version(), BoardWords.only(puzzle), dice);
    }

    private Dealer bundled(Language other) {
        return new Dealer(other, WordList.bundled(other), random, shakes);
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
