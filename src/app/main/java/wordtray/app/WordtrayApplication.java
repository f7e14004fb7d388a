package wordtray.app;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.stage.Stage;
import wordtray.app.effects.LineSpeaker;
import wordtray.app.effects.Speaker;
import wordtray.party.Machine;
import wordtray.service.Environment;

/** Opens a {@link GameWindow} on the real machine. */
public final class WordtrayApplication extends Application {
    @Override
    public void start(Stage stage) {
        open(
                stage,
                WindowOptions.parse(Path.of(""), getParameters().getRaw().toArray(String[]::new)),
                new LineSpeaker(Executors.newSingleThreadExecutor(daemons("sound"))),
                address -> getHostServices().showDocument(address));
    }

    static GameWindow open(Stage stage, WindowOptions options, Speaker speaker, Consumer<String> browser) {
        Environment services = Environment.ofThisMachine(Executors.newSingleThreadExecutor(daemons("saver")));
        Executor workers = Executors.newCachedThreadPool(daemons("worker"));
        GameWindow window =
                new GameWindow(new WindowEnvironment(services, workers, speaker, browser, Machine.THIS), options);
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> workers.execute(() -> window.report(fault)));
        // A hook, unlike stop(), also runs when the system ends the game at log-out.
        Runtime.getRuntime().addShutdownHook(new Thread(window::close));
        window.open(stage);
        return window;
    }

    private static ThreadFactory daemons(String name) {
        return Thread.ofPlatform().daemon().name(name + "-", 1).factory();
    }
}
