package wordtray.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.stage.Stage;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.settings.Mode;
import wordtray.app.settings.Preferences;
import wordtray.app.shell.GameMenu;
import wordtray.app.shell.MainWindow;
import wordtray.app.shell.ShellView;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.theme.Palette;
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
    private final HeapKeeper heap = new HeapKeeper();
    private final Machine machine;
    private final ShellViewModel shell;
    private final ShellView frame;
    private final Store store;
    private final ErrorLog log;
    private final Records records;
    private final Preferences preferences;
    private final GameSupply games;
    private final Wiring wiring;
    private final Effects effects;
    private final Optional<Language> namedLanguage;

    /** The round that is on the screen, as it began. */
    private Optional<PlayedRound> playing = Optional.empty();

    Screens(PlayOptions options, Machine machine) {
        this.namedLanguage = options.language();
        this.machine = machine;
        this.shell = new ShellViewModel(machine.background());

        this.store = new Store(machine.data(), machine.clock(), shell::warn);
        this.log = new ErrorLog(machine.data());
        this.records = new Records(store, machine.storage(), shell);
        this.preferences = new Preferences(machine.locale(), records);
        this.effects = new Effects(
                machine.speaker(),
                preferences.volume()::gain,
                () -> !preferences.reducedMotion().get()
                        && !Platform.getPreferences().isReducedMotion());
        this.frame = new ShellView(shell, effects);
        this.games = new GameSupply(options, preferences, machine, shell, records);
        this.wiring = new Wiring(machine, shell, records, preferences, games, effects, this);
    }

    /** The settings are read while the window is built, and it is shown once it knows its theme and its place. */
    void open(Stage stage) {
        CompletableFuture<MainWindow> window = new CompletableFuture<>();
        preferences.load(namedLanguage, () -> machine.background().whenDone(window, this::begin, this::report));
        window.complete(
                new MainWindow(stage, Views.load(frame), preferences.textSize().value()));
        GameMenu.install(this, stage, this::toggleSound);
        Theme.apply(
                stage.getScene(),
                preferences.look().value().flatMap(Screens::palette),
                preferences.textSize().value());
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
        showRound(unfinished, true);
    }

    @Override
    public void finished(PlayedRound round) {
        show(round.game().origin() == Origin.TABLE ? wiring.tally(round) : wiring.review(round, true));
        records.tell(opened -> opened.journal().backUp(round));
    }

    @Override
    public void review(PlayedRound round) {
        leave();
        show(wiring.review(round, false));
    }

    @Override
    public void tally(PlayedRound round) {
        leave();
        show(wiring.tally(round));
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
            show(preferences.welcomed().get() ? Place.HOME : Place.WELCOME);
        }
        window.show(preferences.window());
    }

    private void leave() {
        shell.cancelWaiting();
        shell.notices().clear();
        records.forgetProblems();
        heap.tidy();
    }

    private void show(Place place) {
        // A round that is being left must let go of its claim before the next screen looks for one to continue.
        frame.clear();
        wiring.build(place, playing, this::show);
    }

    private void show(Parent screen) {
        playing = Optional.empty();
        frame.show(screen);
    }

    private void showRound(PlayedRound round, boolean paused) {
        frame.show(wiring.round(round, paused));
        playing = Optional.of(round);
    }

    private void toggleSound() {
        ObjectProperty<Boolean> on = preferences.volume().on();
        on.set(!on.get());
        shell.notices().clear();
        effects.play(Sound.ACCEPTED);
        if (!on.get()) {
            shell.inform(Messages.say("settings.muted"));
        }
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
            show(wiring.review(round, false));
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
        showRound(round, false);
    }

    private static ObservableValue<Palette> palette(Preferences.Look look) {
        return look == Preferences.Look.SYSTEM
                ? Platform.getPreferences().colorSchemeProperty().map(Palette::of)
                : new SimpleObjectProperty<>(Palette.valueOf(look.name()));
    }
}
