package wordtray.app;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Records;
import wordtray.app.common.Wish;
import wordtray.app.settings.Preferences;
import wordtray.app.shell.ShellViewModel;
import wordtray.core.board.Board;
import wordtray.core.contest.Strength;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.ClockRule;
import wordtray.data.code.RoundCode;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameKind;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.launch.CurrentFolder;
import wordtray.data.launch.PlayOptions;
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
    private final Records records;
    private final CurrentFolder folder;
    private final CompletableFuture<Table> table;
    private boolean followsCommandLine = true;

    /** The dealer, and any dice that the command line or the folder asks for. */
    private record Table(Dealer dealer, Optional<DiceSet> dice) {}

    GameSupply(
            Language language,
            PlayOptions options,
            Preferences preferences,
            Machine machine,
            ShellViewModel shell,
            Records records) {
        this.records = records;
        this.language = language;
        this.options = options;
        this.preferences = preferences;
        this.shell = shell;
        this.background = machine.background();
        this.folder = new CurrentFolder(machine.folder(), shell::inform);
        this.table = background.start(this::load);
        preferences.onGameChange(() -> followsCommandLine = false);
    }

    Language language() {
        return language;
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

    /** The game on the command line's board or code. */
    CompletableFuture<Optional<Game>> first() {
        return withOptions((dealer, chosen) -> options.firstGame(language, dealer, chosen));
    }

    /** Gives nothing only for practice, if too few words are due. */
    CompletableFuture<Optional<Game>> deal(Wish wish) {
        return switch (wish) {
            case Wish.Fresh fresh -> fresh(fresh);
            case Wish.Replay(Game game) -> CompletableFuture.completedFuture(Optional.of(game.replayed()));
            case Wish.Daily(LocalDate day) -> game((dealer, chosen) -> dealer.daily(day, chosen.familyFilter()));
            case Wish.Shared(RoundCode code) -> game((dealer, chosen) -> dealer.shared(code, chosen.familyFilter()));
            case Wish.Solved(Board board) ->
                game((dealer, chosen) -> dealer.on(board, chosen.suiting(board, language), Origin.SOLVED));
        };
    }

    private CompletableFuture<Optional<Game>> fresh(Wish.Fresh wish) {
        List<Strength> rivals = preferences.game().strengths();
        ClockRule fixed = preferences.game().fixedClock();
        return switch (wish) {
            case USUAL -> game(Dealer::shake);
            case UNTIMED -> game((dealer, chosen) -> dealer.shake(chosen.withClock(ClockRule.UNTIMED)));
            case RIVALS -> game((dealer, chosen) -> dealer.against(rivals, dealer.shake(chosen)));
            case TABLE ->
                game((dealer, chosen) -> dealer.shake(chosen.clock().isFixed() ? chosen : chosen.withClock(fixed))
                        .withOrigin(Origin.TABLE));
            case PRACTICE -> practice();
        };
    }

    private CompletableFuture<Optional<Game>> practice() {
        boolean filter = preferences.familyFilter().get();
        return records.start((store, _) -> store.practice(language.tag()).due())
                .thenCombineAsync(table, (due, set) -> set.dealer().practice(due, filter), background.worker());
    }

    private CompletableFuture<Optional<Game>> game(BiFunction<Dealer, GameOptions, Game> deal) {
        return withOptions(deal.andThen(Optional::of));
    }

    private <T> CompletableFuture<T> withOptions(BiFunction<Dealer, GameOptions, T> work) {
        Supplier<GameOptions> settings = preferences.game().options();
        boolean filter = preferences.familyFilter().get();
        boolean overridden = followsCommandLine;
        return table.thenApplyAsync(
                set -> {
                    GameOptions usual = settings.get().withFamilyFilter(filter);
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
