package wordtray.service.deal;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.Stems;
import wordtray.core.craft.Target;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.BoardSet;
import wordtray.core.game.DailyBoards;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GameOptions;
import wordtray.core.game.OwnWords;
import wordtray.core.game.WordList;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.DealContext;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.mode.Solo;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.party.TextFilter;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.players.RivalId;
import wordtray.core.puzzle.PuzzleMarks;
import wordtray.core.puzzle.Trail;
import wordtray.core.rivals.Rival;
import wordtray.core.rivals.Strength;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.Demonstration;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.WordCache;
import wordtray.service.events.ServiceEvent;
import wordtray.service.household.Household;
import wordtray.service.sets.SetService;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.settings.WordSources;
import wordtray.service.storage.Tokens;
import wordtray.service.words.PracticeService;
import wordtray.service.words.WordService;

/** Deals games as the settings say. One language's words are in memory at a time. */
@Blocking
public final class DealService {
    private final Household household;
    private final Clock clock;
    private final SettingsService settings;
    private final WordService words;
    private final PracticeService practice;
    private final SetService sets;
    private final WordCache cache;
    private final Supplier<RandomGenerator> random;
    private final Imports imports;
    private final Consumer<ServiceEvent> events;
    private @Nullable LoadedWords loaded;

    public DealService(
            Household household,
            Clock clock,
            SettingsService settings,
            WordService words,
            PracticeService practice,
            SetService sets,
            WordCache cache,
            Supplier<RandomGenerator> random,
            Imports imports,
            Consumer<ServiceEvent> events) {
        this.household = household;
        this.clock = clock;
        this.settings = settings;
        this.words = words;
        this.practice = practice;
        this.sets = sets;
        this.cache = cache;
        this.random = random;
        this.imports = imports;
        this.events = events;
    }

    /** Reads the player's files now. One that is no good is thrown, where a deal would fall back on built-in ones. */
    public void requireFiles(Progress progress) {
        load(progress, failure -> {
            throw failure.cause();
        });
    }

    /** Loads the words now, as any other method would, and tells how far a language's first use has got. */
    public void prepare(Progress progress) {
        load(progress, events::accept);
    }

    /** The kind of game that a fresh shake would be. */
    public GameKind nextKind() {
        Context context = context();
        return context.dealer().kind(context.options());
    }

    /** Whether the command line asks for other words, dice, rules or time than a game has. */
    public boolean disagreesWith(Game game) {
        GameKind asked = nextKind();
        GameKind kind = game.kind();
        Overrides given = settings.overrides();
        return (given.words().language().isPresent() && !asked.words().equals(kind.words()))
                || (given.time().isPresent() && !asked.clock().equals(kind.clock()))
                || ((given.boards().game().isPresent() || given.boards().dice().isPresent())
                        && !asked.dice().equals(kind.dice()))
                || !given.words().applyTo(kind.rules()).equals(kind.rules());
    }

    /** What Play deals: the chosen game, or for a child the next puzzle of the trail. */
    public Mode usualMode() {
        return household.current().child() ? TrailPuzzle.NEXT : new Solo();
    }

    /** The mode of the command line's board or code, or else a fresh shake. */
    public Mode firstMode() {
        BoardOverrides boards = settings.overrides().boards();
        return boards.code()
                .<Mode>map(Shared::new)
                .or(() -> boards.board().map(this::readBoard).map(Chosen::new))
                .orElseGet(Solo::new);
    }

    /** Reads a board as the words in use would have it read. */
    public Board readBoard(String text) {
        return new BoardReader(context().dealer().folding()).read(text);
    }

    /** Deals a round, and stores nothing of it. */
    public Round deal(Mode mode) {
        return Round.deal(Tokens.fresh(), mode, context());
    }

    /** Makes boards of some size from a language's own words. */
    public SetMaker setMaker(Language language, Preset game) {
        return new SetMaker(
                context().bundledDealer(language.tag()), BoardSet.options(game, language, settings.familyFilter()));
    }

    /** Shakes of the chosen game to print, with no words of the player's own. */
    public List<Game> shakes(int count) {
        Context context = context();
        return Stream.generate(() -> context.dealer().shake(context.options().strict()))
                .limit(count)
                .toList();
    }

    /** How many words are due for practice. */
    public int dueForPractice() {
        return context().due().size();
    }

    /** The rivals at play on one board that is always the same, to show their ways. */
    public List<Participant> rivalsAtPlay() {
        Context context = context();
        Game game = context.dealer().on(context.language.dailyBoards().roll(DailyBoards.FIRST_DAY), context.classic());
        return Stream.of(Strength.values())
                .map(rival -> Participant.of(Nametag.of(RivalId.first(rival)), Input.COMPUTER)
                        .finding(Rival.play(game.solved(), rival, new SeededRandom(1)), game.solved()))
                .toList();
    }

    /**
     * Tells whether some text of a guest's may be shown to the room. All may, with the family filter off.
     *
     * @param set the token of the set that the party plays, whose language then counts in place of the player's
     * @param playing the language of the match that is under way, which does so too
     */
    public Predicate<String> textFilter(OptionalLong set, Optional<String> playing) {
        if (!settings.familyFilter()) {
            return _ -> true;
        }
        Context context = context();
        String language = set.stream()
                .mapToObj(sets::find)
                .flatMap(Optional::stream)
                .map(BoardSet::language)
                .findFirst()
                .or(() -> playing)
                .orElse(context.language.tag());
        WordList list = context.bundledDealer(language).words();
        return new TextFilter(list.dictionary(), list.filter())::passes;
    }

    /** The board of the first run. */
    public Demonstration demonstration(Progress progress) {
        Language language = settings.get(Settings.LANGUAGE);
        return Demonstration.of(language, cache.load(language, progress).dictionary());
    }

    private Context context() {
        return new Context(load(Progress.UNWATCHED, events::accept));
    }

    private synchronized LoadedWords load(Progress progress, Consumer<ServiceEvent.FellBack> failures) {
        WordSources sources = settings.wordSources();
        if (loaded == null || !loaded.sources().equals(sources)) {
            // Lets go of the old words before the new ones need the room.
            loaded = null;
            loaded = new LoadedWords.Loader(
                            settings.overrides(),
                            cache,
                            random,
                            imports,
                            remark -> events.accept(new ServiceEvent.FileRead(remark)),
                            failures)
                    .load(sources, progress);
        }
        return loaded;
    }

    private final class Context implements DealContext {
        private final Player player = household.current();
        private final LoadedWords loadedWords;
        private final Language language;

        Context(LoadedWords loadedWords) {
            this.loadedWords = loadedWords;
            this.language = loadedWords.sources().language();
        }

        @Override
        public Player player() {
            return player;
        }

        @Override
        public LocalDate today() {
            return LocalDate.now(clock);
        }

        @Override
        public GameLanguage language(String tag) {
            return Language.of(tag);
        }

        @Override
        public Dealer dealer() {
            return loadedWords.dealer();
        }

        @Override
        public Dealer bundledDealer(String tag) {
            return loadedWords.bundledDealer(Language.of(tag));
        }

        @Override
        public Dealer dealerForCode(String tag) {
            return loadedWords.dealerForCode(Language.of(tag));
        }

        @Override
        public GameOptions options() {
            return settings.gameOptions(language, loadedWords.namedDice(), loadedWords.ownDice());
        }

        @Override
        public ClockRule fixedClock() {
            return settings.fixedClock();
        }

        @Override
        public ClockRule lessonClock() {
            return ClockRule.fixed(settings.get(Settings.LESSON_TIME));
        }

        @Override
        public OwnWords ownWords() {
            return words.ownWords(language.tag());
        }

        @Override
        public Optional<BoardSet> boardSet(long token) {
            return sets.find(token);
        }

        @Override
        public List<Target> dueWords() {
            Meanings meanings = new Meanings(language);
            return due().stream()
                    .map(word -> meanings.withClue(Target.blank(word), options().familyFilter()))
                    .toList();
        }

        @Override
        public List<Lesson> lessons() {
            return practice.lessons(language);
        }

        @Override
        public Stems stems(Game game) {
            return words.stems(game);
        }

        @Override
        public Trail trail() {
            return language.trail();
        }

        @Override
        public PuzzleMarks marks() {
            return practice.marks(language);
        }

        /** A handful of the words that are due, of those that the player's list has and may show. */
        List<String> due() {
            Dictionary list = dealer().words().dictionary();
            Set<String> hidden = ownWords().hidden();
            boolean filter = options().familyFilter();
            return practice.due(language).stream()
                    .filter(word -> Practice.canHold(word) && !hidden.contains(word))
                    .filter(word -> list.find(word)
                            .filter(found -> !(filter && found.flagged()))
                            .isPresent())
                    .limit(Practice.HANDFUL)
                    .toList();
        }
    }
}
