package wordtray.data.launch;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.data.files.DiceReader;
import wordtray.data.files.WordListReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.GameOptions;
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

    /** The board to start on. A badly written one is an {@link InputException}. */
    public Optional<Board> board(Language language) {
        return deal.board(language);
    }

    /** The usual options, with whatever the command line changes. The dice are left to {@link #dice}. */
    public GameOptions change(GameOptions usual) {
        return new GameOptions(
                usual.dice(),
                words.rules(usual.rules()),
                seconds == null ? usual.time() : Duration.ofSeconds(seconds),
                usual.familyFilter() && words.familyFilter());
    }

    /** Whether any option changes the kind of game. */
    public boolean changesGame() {
        return seconds != null || deal.namesDice() || words.changesRules();
    }

    /** The dice that were named, or else the folder's {@code dice.txt}. */
    public Optional<DiceSet> dice(Language language, CurrentFolder folder) {
        return deal.dice(language).or(() -> folder.dice().map(new DiceReader(language.folding())::read));
    }

    /** The list that was named, or the folder's {@code dictionary.txt}, or the language's own. It can take seconds. */
    public WordList words(Language language, CurrentFolder folder, Consumer<String> warnings) {
        WordListReader reader = new WordListReader(language.folding(), warnings);
        return words.file(folder)
                .map(file -> WordList.own(String.valueOf(file.getFileName()), reader.read(file)))
                .orElseGet(() -> WordList.bundled(language));
    }

    public Dealer dealer(Language language, WordList list) {
        return new Dealer(
                language, list, deal.random(), deal.shakes(), board(language).orElse(null));
    }

    static final class Seconds extends WholeNumber {
        Seconds() {
            super(1, DAY);
        }
    }
}
