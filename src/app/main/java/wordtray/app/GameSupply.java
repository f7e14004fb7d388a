package wordtray.app;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.shell.ShellViewModel;
import wordtray.core.dice.DiceSet;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameKind;
import wordtray.data.game.GameOptions;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.launch.CurrentFolder;
import wordtray.data.launch.PlayOptions;
import wordtray.data.text.InputException;

/** Deals the window's games. The words load once, in the background, and a file that is no good is passed over. */
final class GameSupply {
    private final ReadOnlyObjectWrapper<GameKind> next = new ReadOnlyObjectWrapper<>();
    private final Language language = Language.english();
    private final PlayOptions options;
    private final ShellViewModel shell;
    private final Background background;
    private final CurrentFolder folder;
    private final CompletableFuture<Table> table;

    private record Table(Dealer dealer, GameOptions options) {}

    GameSupply(PlayOptions options, Machine machine, ShellViewModel shell) {
        this.options = options;
        this.shell = shell;
        this.background = machine.background();
        this.folder = new CurrentFolder(machine.folder(), shell::inform);
        this.table = background.start(this::load);
        background.whenDone(table.thenApply(set -> set.dealer().kind(set.options())), next::set, shell::report);
    }

    boolean startsOnChosenBoard() {
        return options.board(language).isPresent();
    }

    /** Null until the words have loaded. */
    ObservableValue<GameKind> nextKind() {
        return next.getReadOnlyProperty();
    }

    CompletableFuture<Game> deal() {
        return table.thenApplyAsync(set -> set.dealer().deal(set.options()), background.worker());
    }

    private Table load() {
        GameOptions classic = GameOptions.classic(language);
        DiceSet dice =
                orElse(() -> options.dice(language, folder).orElse(classic.dice()), classic::dice, "fallback.dice");
        WordList words = orElse(
                () -> options.words(language, folder, shell::inform),
                () -> WordList.bundled(language),
                "fallback.words");
        return new Table(
                options.dealer(language, words), options.change(classic).withDice(dice));
    }

    private <T> T orElse(Supplier<T> own, Supplier<T> builtIn, String message) {
        try {
            return own.get();
        } catch (InputException problem) {
            shell.warn(Messages.say(message, String.valueOf(problem.getMessage())));
            return builtIn.get();
        }
    }
}
