package wordtray.bench.window;

import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** The least that a JavaFX program can be, to set the game's launch against. Any argument makes it end by itself. */
public final class EmptyWindow extends Application {

    @Override
    public void start(Stage stage) {
        stage.setScene(new Scene(new Pane(), 1120, 740, Color.TEAL));
        stage.show();
        if (!getParameters().getRaw().isEmpty()) {
            PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(1));
            pause.setOnFinished(_ -> Platform.exit());
            pause.play();
        }
    }
}
