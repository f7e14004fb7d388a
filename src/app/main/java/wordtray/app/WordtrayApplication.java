package wordtray.app;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import wordtray.app.common.Background;
import wordtray.app.effects.LineSpeaker;
import wordtray.app.effects.Speaker;
import wordtray.data.launch.PlayOptions;
import wordtray.data.store.DataFolder;
import wordtray.data.store.ErrorLog;

/** Hands the real machine to {@link Screens}. */
public final class WordtrayApplication extends Application {
    /** Long enough to wait out another copy's turn at the database. */
    private static final Duration LAST_SAVES = Duration.ofSeconds(30);

    @Override
    public void start(Stage stage) {
        open(
                stage,
                WindowOptions.parse(getParameters().getRaw().toArray(String[]::new)),
                new LineSpeaker(Executors.newSingleThreadExecutor(
                        Thread.ofPlatform().daemon().name("sound").factory())),
                address -> getHostServices().showDocument(address));
    }

    static Screens open(Stage stage, PlayOptions options, Speaker speaker, Consumer<String> browser) {
        ExecutorService storage = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().daemon().name("store").factory());
        Executor workers = Executors.newCachedThreadPool(
                Thread.ofPlatform().daemon().name("worker-", 1).factory());
        Machine machine = new Machine(
                Path.of(""),
                DataFolder.ofThisMachine(),
                Locale.getDefault(Locale.Category.DISPLAY),
                Clock.system(ZoneId.systemDefault()),
                System::nanoTime,
                new Background(workers, Platform::runLater),
                new Background(storage, Platform::runLater),
                speaker,
                address -> workers.execute(() -> browser.accept(address)));
        Screens screens = new Screens(options, machine);
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> screens.report(fault));
        // A hook, unlike stop(), also runs when the system ends the game at log-out.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finishSaving(storage)));
        screens.open(stage);
        return screens;
    }

    private static void finishSaving(ExecutorService storage) {
        try {
            storage.submit(() -> {}).get(LAST_SAVES.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failure) {
            System.err.println(new ErrorLog(DataFolder.ofThisMachine()).write(failure));
        }
    }
}
