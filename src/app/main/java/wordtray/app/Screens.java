package wordtray.app;

import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.stage.Stage;
import wordtray.app.about.AboutView;
import wordtray.app.about.AboutViewModel;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Records;
import wordtray.app.common.Views;
import wordtray.app.history.HistoryView;
import wordtray.app.history.HistoryViewModel;
import wordtray.app.home.HomeView;
import wordtray.app.home.HomeViewModel;
import wordtray.app.review.ReviewView;
import wordtray.app.review.ReviewViewModel;
import wordtray.app.review.TargetsCard;
import wordtray.app.review.WordCardView;
import wordtray.app.review.WordCardViewModel;
import wordtray.app.round.RoundView;
import wordtray.app.round.RoundViewModel;
import wordtray.app.scores.RankingView;
import wordtray.app.scores.RankingViewModel;
import wordtray.app.scores.ScoresView;
import wordtray.app.scores.ScoresViewModel;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.Preferences.Look;
import wordtray.app.settings.SettingsView;
import wordtray.app.settings.SettingsViewModel;
import wordtray.app.shell.GameMenu;
import wordtray.app.shell.MainWindow;
import wordtray.app.shell.ShellView;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.statistics.StatisticsView;
import wordtray.app.statistics.StatisticsViewModel;
import wordtray.app.theme.Theme;
import wordtray.data.game.Game;
import wordtray.data.language.Language;
import wordtray.data.launch.PlayOptions;
import wordtray.data.store.ErrorLog;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Store;

/** Wires each screen's view to its view-model, and moves between them. */
final class Screens implements Navigator, AutoCloseable {
    private final Machine machine;
    private final ShellViewModel shell;
    private final ShellView frame;
    private final Store store;
    private final ErrorLog log;
    private final Records records;
    private final Preferences preferences;
    private final GameSupply games;

    Screens(PlayOptions options, Machine machine) {
        Language language = Language.english();
        this.machine = machine;
        this.shell = new ShellViewModel(machine.background());
        this.frame = new ShellView(shell);
        this.store = new Store(machine.data(), InstantSource.system(), shell::warn);
        this.log = new ErrorLog(machine.data());
        this.records = new Records(store, machine.storage(), shell);
        this.preferences = new Preferences(language, records);
        this.games = new GameSupply(language, options, preferences, machine, shell);
    }

    /** The settings are read while the window is built, and it is shown once it knows its theme and its place. */
    void open(Stage stage) {
        CompletableFuture<MainWindow> window = new CompletableFuture<>();
        preferences.load(() -> machine.background().whenDone(window, this::begin, this::report));
        window.complete(new MainWindow(stage, Views.load(frame)));
        GameMenu.install(this, stage);
        Theme.apply(stage.getScene(), preferences.look().flatMap(Screens::scheme));
    }

    /** Logs a fault of ours, from any thread, and tells the player where. */
    void report(Throwable fault) {
        machine.storage().worker().execute(() -> shell.warn(log.write(fault)));
    }

    @Override
    public void home() {
        leave();
        showHome();
    }

    @Override
    public void play() {
        leave();
        deal(games.deal(), () -> {});
    }

    @Override
    public void replay(Game game) {
        leave();
        show(roundView(round(PlayedRound.begin(game.replayed()))));
    }

    @Override
    public void resume(PlayedRound unfinished) {
        leave();
        RoundViewModel round = round(unfinished);
        round.pause();
        show(roundView(round));
    }

    @Override
    public void finished(PlayedRound round) {
        showReview(round, true);
    }

    @Override
    public void review(PlayedRound round) {
        leave();
        showReview(round, false);
    }

    @Override
    public void scores() {
        leave();
        show(new ScoresView(new ScoresViewModel(records, this)));
    }

    @Override
    public void history() {
        leave();
        show(new HistoryView(new HistoryViewModel(
                records, shell, this, preferences.familyFilter().get())));
    }

    @Override
    public void settings() {
        leave();
        if (games.overridesSettings()) {
            shell.inform(Messages.say("settings.overridden"));
        }
        show(new SettingsView(new SettingsViewModel(preferences, this)));
    }

    @Override
    public void about() {
        leave();
        show(new AboutView(new AboutViewModel(machine.background(), this)));
    }

    @Override
    public void statistics() {
        leave();
        show(new StatisticsView(new StatisticsViewModel(records, this)));
    }

    @Override
    public void practise() {
        leave();
        shell.waitFor(
                Messages.say("waiting.words"),
                games.practice(records),
                built -> built.ifPresentOrElse(
                        round -> show(roundView(round(round))), () -> shell.inform(Messages.say("practice.none"))),
                () -> {});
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
            deal(games.first(), this::showHome);
        } else {
            showHome();
        }
        window.show(preferences.window());
    }

    private void leave() {
        shell.cancelWaiting();
        shell.notices().clear();
        records.forgetProblems();
    }

    private void deal(CompletableFuture<PlayedRound> dealing, Runnable otherwise) {
        shell.waitFor(Messages.say("waiting.words"), dealing, dealt -> show(roundView(round(dealt))), otherwise);
    }

    private void showHome() {
        // A round that is being left must let go of its claim before Home looks for one to continue.
        frame.clear();
        show(new HomeView(new HomeViewModel(this, games.nextKind(), records, shell)));
    }

    private void showReview(PlayedRound round, boolean justPlayed) {
        ReviewViewModel review = new ReviewViewModel(round, this);
        RankingViewModel ranking = new RankingViewModel(round, justPlayed, records);
        Node above = round.game().targets().isEmpty() ? Views.load(new RankingView(ranking)) : new TargetsCard(review);
        WordCardViewModel word =
                new WordCardViewModel(round.game(), review.selectionProperty(), machine.background(), records, this);
        show(new ReviewView(review, above, Views.load(new WordCardView(word))));
    }

    private RoundViewModel round(PlayedRound start) {
        return new RoundViewModel(start, machine.ticker(), records, this);
    }

    private RoundView roundView(RoundViewModel round) {
        return new RoundView(
                round,
                !preferences.reducedMotion().get() && !Platform.getPreferences().isReducedMotion());
    }

    private void show(Object view) {
        frame.show(Views.load(view));
    }

    private static ObservableValue<ColorScheme> scheme(Look look) {
        return switch (look) {
            case SYSTEM -> Platform.getPreferences().colorSchemeProperty();
            case LIGHT -> new SimpleObjectProperty<>(ColorScheme.LIGHT);
            case DARK -> new SimpleObjectProperty<>(ColorScheme.DARK);
        };
    }
}
