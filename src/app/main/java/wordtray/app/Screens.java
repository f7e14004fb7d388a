package wordtray.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;
import wordtray.app.settings.Mode;
import wordtray.app.settings.Preferences;
import wordtray.app.shell.GameMenu;
import wordtray.app.shell.MainWindow;
import wordtray.app.shell.ShellView;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.theme.Theme;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.launch.PlayOptions;
import wordtray.data.store.ErrorLog;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Store;

/** Opens the window, and moves between its screens. */
final class Screens implements Navigator, AutoCloseable {
    private final Machine machine;
    private final ShellViewModel shell;
    private final ShellView frame;
    private final Store store;
    private final ErrorLog log;
    private final Records records;
    private final Preferences preferences;
    private final GameSupply games;
    private final Wiring wiring;
    private final Optional<Language> namedLanguage;

    Screens(PlayOptions options, Machine machine) {
        this.namedLanguage = options.language();
        this.machine = machine;
        this.shell = new ShellViewModel(machine.background());
        this.frame = new ShellView(shell);
        this.store = new Store(machine.data(), machine.clock(), shell::warn);
        this.log = new ErrorLog(machine.data());
        this.records = new Records(store, machine.storage(), shell);
        this.preferences = new Preferences(machine.locale(), records);
        this.games = new GameSupply(options, preferences, machine, shell, records);
        this.wiring = new Wiring(machine, shell, records, preferences, games, this);
    }

    /** The settings are read while the window is built, and it is shown once it knows its theme and its place. */
    void open(Stage stage) {
        CompletableFuture<MainWindow> window = new CompletableFuture<>();
        preferences.load(namedLanguage, () -> machine.background().whenDone(window, this::begin, this::report));
        window.complete(new MainWindow(stage, Views.load(frame)));
        GameMenu.install(this, stage);
        Theme.apply(stage.getScene(), preferences.look().value().flatMap(Screens::scheme));
    }

    /** Logs a fault of ours, from any thread, and tells the player where. */
    void report(Throwable fault) {
        machine.storage().worker().execute(() -> shell.warn(log.write(fault)));
    }

    @Override
    public void go(Place place) {
        leave();
        if (place == Place.DAILY) {
            preferences.game().mode().value().set(Mode.DAILY);
        } else if (place == Place.MODES) {
            games.override().ifPresent(shell::inform);
        }
        show(place);
    }

    @Override
    public void play(Wish wish) {
        leave();
        deal(games.deal(wish), () -> {});
    }

    @Override
    public void resume(PlayedRound unfinished) {
        leave();
        frame.show(wiring.round(unfinished, true));
    }

    @Override
    public void finished(PlayedRound round) {
        frame.show(round.game().origin() == Origin.TABLE ? wiring.tally(round) : wiring.review(round, true));
        records.tell(opened -> opened.journal().backUp(round));
    }

    @Override
    public void review(PlayedRound round) {
        leave();
        frame.show(wiring.review(round, false));
    }

    @Override
    public void tally(PlayedRound round) {
        leave();
        frame.show(wiring.tally(round));
    }

    @Override
    public void browse(String address) {
        machine.browser().accept(address);
    }

    @Override
    public void close() {
        store.close();
    }

    private void begin(MainWindow window) {
        if (games.startsOnChosenBoard()) {
            deal(games.first(), () -> show(Place.HOME));
        } else {
            show(Place.HOME);
        }
        window.show(preferences.window());
    }

    private void leave() {
        shell.cancelWaiting();
        shell.notices().clear();
        records.forgetProblems();
    }

    private void show(Place place) {
        // A round that is being left must let go of its claim before the next screen looks for one to continue.
        frame.clear();
        frame.show(wiring.place(place));
    }

    private void deal(CompletableFuture<Optional<Game>> dealing, Runnable otherwise) {
        shell.waitFor(
                Messages.say("waiting.words"),
                dealing.thenApplyAsync(
                        game -> game.map(PlayedRound::begin),
                        machine.background().worker()),
                dealt -> dealt.ifPresentOrElse(this::start, () -> shell.inform(Messages.say("practice.none"))),
                otherwise);
    }

    /** A daily board's one ranked try is taken only here, when the wait for it can no longer be cancelled. */
    private void start(PlayedRound round) {
        Game game = round.game();
        if (game.origin() == Origin.SOLVED) {
            frame.show(wiring.review(round, false));
        } else if (game.day().isPresent()) {
            frame.clear();
            records.ask(
                    opened -> opened.daily(game.language()).begin(game, machine.today()),
                    this::shake,
                    () -> shake(round));
        } else {
            shake(round);
        }
    }

    private void shake(PlayedRound round) {
        frame.show(wiring.round(round, false));
    }

    private static ObservableValue<ColorScheme> scheme(Preferences.Look look) {
        return switch (look) {
            case SYSTEM -> Platform.getPreferences().colorSchemeProperty();
            case LIGHT -> new SimpleObjectProperty<>(ColorScheme.LIGHT);
            case DARK -> new SimpleObjectProperty<>(ColorScheme.DARK);
        };
    }
}
