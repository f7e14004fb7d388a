package wordtray.service.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.core.game.GameOptions;
import wordtray.core.game.WordList;
import wordtray.core.rules.ClockRule;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.DiceFile;
import wordtray.lexicon.files.DiceReader;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;

/**
 * What a command line says about a round, for one run.
 *
 * @param folder where the game was started; its {@code dictionary.txt} and {@code dice.txt} count as named
 */
public record Overrides(WordOverrides words, BoardOverrides boards, Optional<Duration> time, Path folder) {
    public static Overrides none(Path folder) {
        return new Overrides(WordOverrides.NONE, BoardOverrides.NONE, Optional.empty(), folder);
    }

    public boolean hasFirstBoard() {
        return boards.board().isPresent() || boards.code().isPresent();
    }

    @Blocking
    public Optional<DiceFile> readDice(Language language, Folding folding, Consumer<Remark> remarks) {
        return boards.readDice(language, folding, remarks)
                .or(() -> find(folder, "dice.txt", remarks).map(new DiceReader(folding, remarks)::read));
    }

    @Blocking
    public Optional<WordList> readList(Language language, Consumer<Remark> remarks) {
        WordOverrides named = words.in(folder, remarks);
        return named.dictionary()
                .map(file -> language.ownList(
                        String.valueOf(file.getFileName()),
                        named.read(language, remarks).orElseThrow()));
    }

    boolean changesGame() {
        return time.isPresent() || boards.game().isPresent() || boards.dice().isPresent() || words.changesRules();
    }

    /** Changes the rules and the clock. */
    GameOptions applyTo(GameOptions usual, Language language) {
        GameOptions base =
                boards.game().map(game -> GameOptions.of(game, language)).orElse(usual);
        return base.withRules(words.applyTo(base.rules()))
                .withClock(time.map(ClockRule::fixed).orElse(base.clock()));
    }

    static Optional<Path> find(Path folder, String name, Consumer<Remark> remarks) {
        Optional<Path> file = Optional.of(folder.resolve(name)).filter(Files::exists);
        file.ifPresent(_ -> remarks.accept(new Remark.FoundInFolder(name)));
        return file;
    }
}
