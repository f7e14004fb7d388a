package wordtray.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import javafx.util.Duration;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.mode.Rivals;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.rivals.Strength;

/**
 * Walks through the game with nobody playing, so that the build can record what the game loads and start it from a
 * cache. It finishes a round, so the build gives it a data folder of its own.
 */
public final class TrainingRun extends Application {
    private static final Duration PAUSE = Duration.millis(900);

    public static void main(String[] arguments) {
        launch(TrainingRun.class);
    }

    @Override
    public void start(Stage stage) {
        Navigator screens = WordtrayApplication.open(
                        stage, WindowOptions.parse(Path.of(""), "--seed", "1"), _ -> {}, _ -> {})
                .navigator();
        List<Runnable> steps = new ArrayList<>();
        steps.add(() -> {});
        steps.add(() -> screens.play(new Rivals(List.of(Strength.CASUAL))));
        steps.add(() -> {});
        steps.add(() -> {});
        steps.add(() -> ((TextField) stage.getScene().lookup("#field")).appendText("net ten tea"));
        steps.add(() -> ((TextField) stage.getScene().lookup("#field")).appendText(" "));
        steps.addAll(Collections.nCopies(2, () -> ((Button) stage.getScene().lookup("#finish")).fire()));
        Stream.of(Destination.values()).forEach(destination -> steps.add(() -> screens.go(destination)));
        steps.add(() -> screens.play(TrailPuzzle.NEXT));
        steps.add(Platform::exit);
        run(steps.iterator());
    }

    /** Each step waits for the one before, however slow the machine. */
    private static void run(Iterator<Runnable> steps) {
        PauseTransition pause = new PauseTransition(PAUSE);
        pause.setOnFinished(_ -> {
            Runnable step = steps.next();
            if (steps.hasNext()) {
                run(steps);
            }
            step.run();
        });
        pause.play();
    }
}
