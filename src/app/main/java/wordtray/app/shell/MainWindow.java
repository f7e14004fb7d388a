package wordtray.app.shell;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import wordtray.app.theme.TextSize;
import wordtray.text.Messages;

/** The stage: its icon, its size and its place. */
public final class MainWindow {
    private static final double WIDTH = 1120;
    private static final double HEIGHT = 740;

    private static final double TITLE_BAR = 40;
    private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, 128);

    /** A window grows before it says that it is maximised, so its bounds are read once they have settled. */
    private static final Duration SETTLING = Duration.millis(400);

    private final Stage stage;
    private Rectangle2D restored = Rectangle2D.EMPTY;

    public MainWindow(Stage stage) {
        this.stage = stage;
    }

    /** Does all that needs no settings. */
    public static void prepare(Stage stage, Parent root, Messages messages) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root, Math.min(WIDTH, room.getWidth()), Math.min(HEIGHT, room.getHeight() - TITLE_BAR));
        stage.setScene(scene);
        KeyboardHabits.teach(scene);
        TextMenu.install(scene, messages);
        stage.setTitle(messages.get("title"));

        // Escape cancels a word, so it must not leave full screen too.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        ICON_SIZES.forEach(size -> stage.getIcons().add(icon(size)));
    }

    /** Shows the window where its placement says that it was, and keeps that up to date. */
    public void show(ObjectProperty<String> placement, ObservableValue<TextSize> text) {
        text.subscribe(size -> makeRoom(size, Screen.getPrimary().getVisualBounds()));
        List<Rectangle2D> screens =
                Screen.getScreens().stream().map(Screen::getBounds).toList();
        Placement.parse(placement.get(), screens).ifPresent(this::place);
        stage.show();
        Runnable remember = () -> {
            if (!stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified()) {
                restored = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
            }
            placement.set(new Placement(restored, stage.isMaximized()).text());
        };
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(_ -> remember.run());
        Stream.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(property -> property.subscribe((_, _) -> settling.playFromStart()));
        settling.play();
        stage.setOnHiding(_ -> {
            settling.stop();
            remember.run();
        });
    }

    private void makeRoom(TextSize size, Rectangle2D room) {
        stage.setMinWidth(Math.min(size.leastWidth(), room.getWidth()));
        stage.setMinHeight(Math.min(size.leastHeight(), room.getHeight() - TITLE_BAR));
    }

    private static Image icon(int size) {
        return new Image(requireNonNull(MainWindow.class.getResource("wordtray-" + size + ".png"))
                .toExternalForm());
    }

    private void place(Placement placement) {
        restored = placement.bounds();
        stage.setX(restored.getMinX());
        stage.setY(restored.getMinY());
        stage.setWidth(Math.max(stage.getMinWidth(), restored.getWidth()));
        stage.setHeight(Math.max(stage.getMinHeight(), restored.getHeight()));
        stage.setMaximized(placement.maximised());
    }
}
