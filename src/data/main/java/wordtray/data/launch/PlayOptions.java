package wordtray.data.launch;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.core.board.Board;
import wordtray.data.files.DiceReader;
import wordtray.data.files.WordListReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.GameOptions;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;

/** The command-line options of a timed round, which the window and the terminal share. */
public final class PlayOptions {

    private static final int DAY = 24 * 60 * 60;

    @Mixin
    private final WordOptions words = new WordOptions();

    @Mixin
    private final DealOptions deal = new DealOptions();

    @Option(names = "--seconds", paramLabel = "N", converter = Seconds.class, description = "The length of a round.")
    private @Nullable Integer seconds;

    /** @throws InputException if it is badly written */
    public Optional<Board> board(Language language) {
        return deal.board(language);
    }

    /** The usual options, with whatever the command line or the folder's {@code dice.txt} changes. */
    public GameOptions gameOptions(GameOptions usual, Language language, CurrentFolder folder) {
        return new GameOptions(
                deal.dice(language)
                        .or(() -> folder.dice().map(new DiceReader(language.folding())::read))
                        .orElse(usual.dice()),
                words.rules(usual.rules()),
                seconds == null ? usual.time() : Duration.ofSeconds(seconds),
                usual.familyFilter() && words.familyFilter());
    }

    /** Loads the word list, which can take seconds. */
    public Dealer dealer(Language language, CurrentFolder folder, Consumer<String> warnings) {
        Board chosen = board(language).orElse(null);
        WordListReader reader = new WordListReader(language.folding(), warnings);
        WordList list = words.dictionaryFile()
                .or(folder::dictionary)
                .map(file -> WordList.own(String.valueOf(file.getFileName()), reader.read(file)))
                .orElseGet(() -> WordList.bundled(language));
        return new Dealer(language, list, deal.random(), deal.shakes(), chosen);
    }

    static final class Seconds extends WholeNumber {
        Seconds() {
            super(1, DAY);
        }
    }
}
