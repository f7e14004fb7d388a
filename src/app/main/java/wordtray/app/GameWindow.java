package wordtray.app;

import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.stage.Stage;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.ViewLoader;
import wordtray.app.settings.InterfaceLanguage;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.SettingProperty;
import wordtray.app.settings.WindowSettings;
import wordtray.app.shell.GameMenu;
import wordtray.app.shell.MainWindow;
import wordtray.app.shell.ShellView;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.tasks.BackgroundTasks;
import wordtray.app.tasks.NoticeBoard;
import wordtray.app.theme.Theme;
import wordtray.core.threads.Blocking;
import wordtray.party.Hosting;
import wordtray.service.Services;
import wordtray.service.log.ErrorLog;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** Joins the services, the shell and the screens by their constructors, and opens the window. */
final class GameWindow implements AutoCloseable {
    private final InterfaceLanguage language;
    private final Messages messages;
    private final ViewLoader views;
    private final ErrorLog log;
    private final NoticeBoard notices;
    private final Services services;
    private final Hosting hosting;
    private final BackgroundTasks tasks;
    private final Preferences preferences;
    private final Effects effects;
    private final ShellView shell;
    private final Screens screens;

    GameWindow(WindowEnvironment environment, WindowOptions options) {
        language = new InterfaceLanguage(environment.services().locale(), options.translation());
        messages = language.messages();
        views = new ViewLoader(messages, destination -> navigator().go(destination));
        log = ErrorLog.open(environment.services().data());
        notices = new NoticeBoard(messages, log, Platform::runLater);
        services = new Services(environment.services(), options.overrides(), notices::tell);
        hosting = new Hosting(
                services.words(),
                environment.machine(),
                environment.services().ticker(),
                environment.services().metronome());
        tasks = new BackgroundTasks(environment.workers(), notices);
        preferences = new Preferences(services.settings(), language);
        effects = new Effects(
                environment.speaker(),
                preferences::gain,
                () -> !preferences.isMotionReduced()
                        && !Platform.getPreferences().isReducedMotion());
        shell = new ShellView(new ShellViewModel(notices, tasks, language.text("cancel")), effects, messages);
        screens = new Screens(
                services,
                shell,
                tasks,
                notices,
                messages,
                environment.browser(),
                navigator -> new ScreenFactory(
                        services,
                        hosting,
                        options.endpoint(),
                        environment.services().ticker(),
                        tasks,
                        notices,
                        preferences,
                        effects,
                        messages,
                        views,
                        navigator));
    }

    /** The settings are read while the window is built, and it is shown once it knows its theme and its place. */
    void open(Stage stage) {
        SettingsService settings = services.settings();
        // However the reading ends, the window opens.
        tasks.waitFor(
                "",
                _ -> {
                    settings.load();
                    return settings;
                },
                _ -> show(stage),
                () -> show(stage));
        Theme.load();
        MainWindow.prepare(stage, effects.around(views.load(shell)), messages);
    }

    Navigator navigator() {
        return screens;
    }

    /** Logs a fault of ours, and tells the player where. It writes a file. */
    void report(Throwable fault) {
        notices.report(fault);
    }

    /** Saves all that can be saved. */
    @Blocking
    @Override
    public void close() {
        services.close();
        hosting.close();
        log.close();
    }

    private void show(Stage stage) {
        preferences.refresh();
        language.follow(services.settings());
        language.current().subscribe((_, _) -> Platform.runLater(screens::rebuild));
        // The system's colour scheme outlives a window, and must not keep a closed one in memory.
        Theme.apply(stage.getScene(), preferences.palette().when(stage.showingProperty()), preferences.textSize());
        GameMenu.install(screens, stage, this::toggleSound, language::text);
        screens.begin();
        new MainWindow(stage)
                .show(SettingProperty.of(services.settings(), WindowSettings.PLACEMENT), preferences.textSize());
    }

    private void toggleSound() {
        ObjectProperty<Boolean> on = preferences.sound();
        on.set(!on.get());
        notices.withdraw(messages.get("settings.muted"));
        effects.play(Sound.ACCEPTED);
        if (!on.get()) {
            notices.inform(messages.get("settings.muted"));
        }
    }
}
