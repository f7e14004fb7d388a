package wordtray.app;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import wordtray.app.common.Background;
import wordtray.data.launch.PlayOptions;

/** Hands the real machine to {@link Screens}. */
public final class WordtrayApplication extends Application {

    @Override
    public void start(Stage stage) {
        PlayOptions options = WindowOptions.parse(getParameters().getRaw().toArray(String[]::new));
        Executor workers = Executors.newCachedThreadPool(
                Thread.ofPlatform().daemon().name("worker-", 1).factory());
        Background background = new Background(workers, Platform::runLater);
        new Screens(options, new Machine(Path.of(""), System::nanoTime, background)).open(stage);
    }
}
