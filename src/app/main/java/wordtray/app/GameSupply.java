package wordtray.app;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Records;
import wordtray.app.common.Wish;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.WordChoices;
import wordtray.app.shell.ShellViewModel;
import wordtray.core.board.Board;
import wordtray.core.contest.Strength;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.ClockRule;
import wordtray.data.code.RoundCode;
import wordtray.data.files.BoardReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameKind;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.OwnWords;
import wordtray.data.launch.CurrentFolder;
import wordtray.data.launch.PlayOptions;

/**
 * Deals the window's games. One language's words are loaded at a time, in the background. The command line's options
 * stand over the settings until the player changes one of those.
 */
final class GameSupply {
    private final ReadOnlyObjectWrapper<GameKind> next = new ReadOnlyObjectWrapper<>();
    private final PlayOptions options;
    private final Preferences preferences;
    private final ShellViewModel shell;
    private final Background background;
    private final Records records;
    private final Table.Loader loader;
    private @Nullable Loaded loaded;
    private boolean followsCommandLine = true;

    private record Loaded(WordChoices.Shelf shelf, CompletableFuture<Table> table) {}

    /** All that one deal goes by. */
    private record Hand(Table table, GameOptions options, OwnWords ownWords) {
        Dealer dealer() {
            return table.dealer();
        }

        Game shake(UnaryOperator<GameOptions> change) {
            return ownWords.applyTo(dealer().shake(change.apply(options)));
        }
    }

    GameSupply(PlayOptions options, Preferences preferences, Machine machine, ShellViewModel shell, Records records) {
        this.records = records;
        this.options = options;
        this.preferences = preferences;
        this.shell = shell;
        this.background = machine.background();
        this.loader = new Table.Loader(
                options,
                new CurrentFolder(machine.folder(), shell::inform),
                machine.data().imports(),
                shell);
        preferences.onGameChange(() -> followsCommandLine = false);
    }

    /** What stands over the choice of game, if anything does. */
    Optional<String> override() {
        return followsCommandLine && options.changesGame()
                ? Optional.of(Messages.say("modes.overridden"))
                : preferences.words().shelf().dice().map(copy -> Messages.say("modes.ownDice", copy.name()));
    }

    boolean startsOnChosenBoard() {
        return options.hasFirstBoard(preferences.words().language());
    }

    /** Null until the words have loaded. */
    ObservableValue<GameKind> nextKind() {
        WordChoices.Shelf shelf = preferences.words().shelf();
        Function<Table, GameOptions> chosen = chosen();
        background.whenDone(
                table().thenApplyAsync(set -> set.dealer().kind(chosen.apply(set)), background.worker()),
                kind -> next.set(shelf.equals(preferences.words().shelf()) ? kind : next.get()),
                shell::report);
        return next.getReadOnlyProperty();
    }

    /** The game on the command line's board or code. */
    CompletableFuture<Optional<Game>> first() {
        return withHand(hand -> options.firstGame(
                        options.hasCode() ? hand.table().dealerOfCodes() : hand.dealer(), hand.options())
                .map(hand.ownWords()::applyTo));
    }

    /** Gives nothing only for practice, if too few words are due. */
    CompletableFuture<Optional<Game>> deal(Wish wish) {
        return switch (wish) {
            case Wish.Fresh fresh -> fresh(fresh);
            case Wish.Replay(Game game) -> CompletableFuture.completedFuture(Optional.of(game.replayed()));
            case Wish.Daily(LocalDate day) ->
                game(hand -> hand.dealer().daily(day, hand.options().familyFilter()));
            case Wish.Shared(RoundCode code) ->
                game(hand ->
                        hand.table().dealerOfCodes().shared(code, hand.options().familyFilter()));
            case Wish.Solved(String text) -> game(hand -> solved(text, hand));
        };
    }

    private static Game solved(String text, Hand hand) {
        Board board = new BoardReader(hand.dealer().folding()).read(text);
        return hand.ownWords()
                .applyTo(hand.dealer()
                        .on(board, hand.options().suiting(board, hand.dealer().language()), Origin.SOLVED));
    }

    private CompletableFuture<Optional<Game>> fresh(Wish.Fresh wish) {
        List<Strength> rivals = preferences.game().strengths();
        ClockRule fixed = preferences.game().fixedClock();
        return switch (wish) {
            case USUAL -> game(hand -> hand.shake(chosen -> chosen));
            case UNTIMED -> game(hand -> hand.shake(chosen -> chosen.withClock(ClockRule.UNTIMED)));
            case RIVALS -> game(hand -> hand.dealer().against(rivals, hand.shake(chosen -> chosen)));
            case TABLE ->
                game(hand -> hand.shake(chosen -> chosen.clock().isFixed() ? chosen : chosen.withClock(fixed))
                        .withOrigin(Origin.TABLE));
            case PRACTICE -> practice();
        };
    }

    private CompletableFuture<Optional<Game>> practice() {
        String language = preferences.words().shelf().language();
        return records.start((store, _) -> store.practice(language).due())
                .thenCombineAsync(
                        withHand(hand -> hand),
                        (due, hand) -> hand.dealer()
                                .practice(due, hand.options().familyFilter())
                                .map(hand.ownWords()::applyTo),
                        background.worker());
    }

    private CompletableFuture<Optional<Game>> game(Function<Hand, Game> deal) {
        return withHand(deal.andThen(Optional::of));
    }

    /** A store that fails costs only the player's own words. They are told of it when the round is saved. */
    private <T> CompletableFuture<T> withHand(Function<Hand, T> work) {
        String language = preferences.words().shelf().language();
        Function<Table, GameOptions> chosen = chosen();
        CompletableFuture<OwnWords> own =
                records.start((store, _) -> store.personal(language).read()).exceptionally(_ -> OwnWords.NONE);
        return table().thenCombineAsync(
                        own, (set, words) -> work.apply(new Hand(set, chosen.apply(set), words)), background.worker());
    }

    private Function<Table, GameOptions> chosen() {
        Supplier<GameOptions> settings = preferences.game().options();
        boolean filter = preferences.familyFilter().get();
        boolean overridden = followsCommandLine;
        return set -> {
            GameOptions usual = settings.get().withFamilyFilter(filter);
            DiceSet dice =
                    set.namedDice().filter(_ -> overridden).or(set::ownDice).orElse(usual.dice());
            return (overridden ? options.change(usual, set.dealer().language()) : usual).withDice(dice);
        };
    }

    private CompletableFuture<Table> table() {
        WordChoices.Shelf shelf = preferences.words().shelf();
        if (loaded == null || !loaded.shelf().equals(shelf)) {
            boolean first = loaded == null;
            next.set(null);
            loaded = new Loaded(shelf, background.start(() -> loader.load(shelf, first)));
        }
        return loaded.table();
    }
}
