package wordtray.data.launch;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.ClockRule;
import wordtray.data.files.DiceReader;
import wordtray.data.files.WordListReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.text.InputException;

/** The command-line options of a timed round, which the window and the terminal share. */
public final class PlayOptions {
    private static final int DAY = 24 * 60 * 60;

    @Mixin
    private final WordOptions words = new WordOptions();

    @Mixin
    private final DealOptions deal = new DealOptions();

    @Option(names = "--seconds", paramLabel = "N", converter = Seconds.class, description = "The length of a round.")
    private @Nullable Integer seconds;

    /** The language that was named, if any. A code's round is in its own language whichever this is. */
    public Optional<Language> language() {
        return words.namedLanguage(Optional.empty());
    }

    /** Whether there is a board or a code to start on. A badly written one is an {@link InputException}. */
    public boolean hasFirstBoard(Language language) {
        return deal.board(language.folding()).isPresent();
    }

    public boolean hasCode() {
        return deal.code().isPresent();
    }

    /** The game on the board or the code that was given. A code brings its own rules and clock. */
    public Optional<Game> firstGame(Dealer dealer, GameOptions options) {
        return deal.code()
                .map(code -> dealer.shared(code, options.familyFilter()))
                .or(() -> deal.board(dealer.folding()).map(board -> dealer.on(board, options, Origin.CHOSEN)));
    }

    /** The usual options, with whatever the command line changes. The dice are left to {@link #dice}. */
    public GameOptions change(GameOptions usual, Language language) {
        GameOptions base =
                deal.game().map(game -> GameOptions.of(game, language)).orElse(usual);
        return base.withRules(words.rules(base.rules()))
                .withClock(seconds == null ? base.clock() : ClockRule.fixed(Duration.ofSeconds(seconds)))
                .withFamilyFilter(usual.familyFilter() && words.familyFilter());
    }

    /** Whether any option changes the kind of game. */
    public boolean changesGame() {
        return seconds != null || deal.namesDice() || words.changesRules();
    }

    /** The dice that were named, or else the folder's {@code dice.txt}. */
    public Optional<DiceSet> dice(Language language, CurrentFolder folder) {
        return deal.dice(language).or(() -> folder.dice().map(new DiceReader(language.folding())::read));
    }

    /** The list that was named, or else the folder's {@code dictionary.txt}. It can take seconds. */
    public Optional<WordList> words(Language language, CurrentFolder folder, Consumer<String> warnings) {
        WordListReader reader = new WordListReader(language.folding(), warnings);
        return words.file(folder).map(file -> WordList.own(String.valueOf(file.getFileName()), reader.read(file)));
    }

    public Dealer dealer(Language language, WordList list) {
        return new Dealer(language, list, deal.random(), deal.shakes());
    }

    static final class Seconds extends WholeNumber {
        Seconds() {
            super(1, DAY);
        }
    }
}
