package wordtray.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Records;
import wordtray.app.settings.Preferences;
import wordtray.app.shell.ShellViewModel;
import wordtray.core.dice.DiceSet;
import wordtray.data.game.Dealer;
import wordtray.data.game.GameKind;
import wordtray.data.game.GameOptions;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.launch.CurrentFolder;
import wordtray.data.launch.PlayOptions;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.InputException;

/**
 * Deals the window's games. The words load once, in the background, and a file that is no good is passed over. The
 * command line's options stand over the settings until the player changes one of those.
 */
final class GameSupply {
    private final ReadOnlyObjectWrapper<GameKind> next = new ReadOnlyObjectWrapper<>();
    private final Language language;
    private final PlayOptions options;
    private final Preferences preferences;
    private final ShellViewModel shell;
    private final Background background;
    private final CurrentFolder folder;
    private final CompletableFuture<Table> table;
    private boolean followsCommandLine = true;

    /** The dealer, and any dice that the command line or the folder asks for. */
    private record Table(Dealer dealer, Optional<DiceSet> dice) {}

    GameSupply(Language language, PlayOptions options, Preferences preferences, Machine machine, ShellViewModel shell) {
        this.language = language;
        this.options = options;
        this.preferences = preferences;
        this.shell = shell;
        this.background = machine.background();
        this.folder = new CurrentFolder(machine.folder(), shell::inform);
        this.table = background.start(this::load);
        preferences.onGameChange(() -> followsCommandLine = false);
    }

    boolean overridesSettings() {
        return followsCommandLine && options.changesGame();
    }

    boolean startsOnChosenBoard() {
        return options.hasFirstBoard(language);
    }

    /** Null until the words have loaded. */
    ObservableValue<GameKind> nextKind() {
        background.whenDone(withOptions(Dealer::kind), next::set, shell::report);
        return next.getReadOnlyProperty();
    }

    CompletableFuture<PlayedRound> first() {
        return withOptions((dealer, chosen) ->
                PlayedRound.begin(options.firstGame(language, dealer, chosen).orElseThrow()));
    }

    CompletableFuture<PlayedRound> deal() {
        return withOptions((dealer, chosen) -> PlayedRound.begin(dealer.shake(chosen)));
    }

    /** Gives nothing if too few words are due. */
    CompletableFuture<Optional<PlayedRound>> practice(Records records) {
        boolean filter = preferences.familyFilter().get();
        return records.start((store, _) -> store.practice(language.tag()).due())
                .thenCombineAsync(
                        table,
                        (due, set) -> set.dealer().practice(due, filter).map(PlayedRound::begin),
                        background.worker());
    }

    private <T> CompletableFuture<T> withOptions(BiFunction<Dealer, GameOptions, T> work) {
        Supplier<GameOptions> settings = preferences.gameOptions();
        boolean overridden = followsCommandLine;
        return table.thenApplyAsync(
                set -> {
                    GameOptions usual = settings.get();
                    return work.apply(
                            set.dealer(),
                            overridden
                                    ? options.change(usual, language)
                                            .withDice(set.dice().orElse(usual.dice()))
                                    : usual);
                },
                background.worker());
    }

    private Table load() {
        Optional<DiceSet> dice = orElse(() -> options.dice(language, folder), Optional::empty, "fallback.dice");
        WordList words = orElse(
                () -> options.words(language, folder, shell::inform),
                () -> WordList.bundled(language),
                "fallback.words");
        return new Table(options.dealer(language, words), dice);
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
