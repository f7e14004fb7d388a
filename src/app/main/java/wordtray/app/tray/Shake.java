package wordtray.app.tray;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;

/** The animation of a shake, which flies each die along its {@link Flight}. */
final class Shake extends Transition {
    private static final double SECONDS = 1.5;

    private final Node tray;
    private final Group air;
    private final List<Flight> flights;
    private List<FlyingDie> dice = List.of();
    private boolean settled;

    /** The dice fly in a layer of the tray. */
    Shake(Node tray, Group air, List<Flight> flights) {
        this.tray = tray;
        this.air = air;
        this.flights = flights;
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
    }

    /** The tray must be in a window, since the dice are pictured in its style and at its size. */
    void begin() {
        if (!settled) {
            Map<Face, Image> pictures = pictures();
            dice = flights.stream()
                    .map(flight -> new FlyingDie(flight, pictures))
                    .toList();
            air.getChildren().setAll(dice);
            interpolate(0);
            play();
        }
    }

    void settle() {
        settled = true;
        stop();
        tray.setTranslateX(0);
        air.getChildren().clear();
    }

    @Override
    protected void interpolate(double time) {
        tray.setTranslateX(7 * Math.sin(14 * Math.PI * time) * Math.max(0, 1 - time / 0.7));
        dice.forEach(die -> die.flyTo(time));
    }

    private Map<Face, Image> pictures() {
        Cell anywhere = new Cell(0, 0);
        DieNode model = new DieNode(anywhere, () -> anywhere);
        air.getChildren().setAll(model);
        Scene scene = tray.getScene();
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        double scale =
                air.getLocalToSceneTransform().getMxx() * scene.getWindow().getRenderScaleX();
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(scale, scale));
        Rectangle2D outline = DieNode.OUTLINE;
        parameters.setViewport(new Rectangle2D(
                outline.getMinX() * scale,
                outline.getMinY() * scale,
                outline.getWidth() * scale,
                outline.getHeight() * scale));
        return flights.stream()
                .flatMap(flight -> flight.faces().stream())
                .distinct()
                .collect(Collectors.toMap(face -> face, face -> {
                    model.show(face);
                    return model.snapshot(parameters, null);
                }));
    }
}
