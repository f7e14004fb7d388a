package wordtray.app.tray;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import wordtray.core.board.Face;
import wordtray.text.Messages;

/** The animation of a shake, which flies each die along its {@link Flight}. */
final class Shake extends Transition {
    private static final double SECONDS = 1.5;

    private final Node tray;
    private final Group air;
    private final List<Flight> flights;
    private final Messages messages;
    private List<FlyingDie> dice = List.of();
    private boolean settled;

    /** The dice fly in a layer of the tray. */
    Shake(Node tray, Group air, List<Flight> flights, Messages messages) {
        this.messages = messages;
        this.tray = tray;
        this.air = air;
        this.flights = flights;
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
    }

    /** The tray must be in a window, since the dice are pictured in its style and at its size. */
    void begin() {
        if (!settled) {
            Map<Face, Image> pictures = DiePictures.of(
                    flights.stream().flatMap(flight -> flight.faces().stream()).collect(Collectors.toSet()),
                    air,
                    messages);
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
}
