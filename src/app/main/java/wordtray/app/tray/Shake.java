package wordtray.app.tray;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Node;
import wordtray.core.board.Face;

/** The animation of a shake, which flies each die along its {@link Flight}. */
final class Shake extends Transition {
    private static final double SECONDS = 1.5;

    private final Node tray;
    private final List<DieNode> dice;
    private final List<Flight> flights;

    Shake(Node tray, List<DieNode> dice, List<Flight> flights) {
        this.tray = tray;
        this.dice = dice;
        this.flights = flights;
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
        interpolate(0);
    }

    @Override
    protected void interpolate(double time) {
        tray.setTranslateX(7 * Math.sin(14 * Math.PI * time) * Math.max(0, 1 - time / 0.7));
        for (int index = 0; index < dice.size(); index++) {
            DieNode die = dice.get(index);
            Flight flight = flights.get(index);
            double height = flight.height(time);
            int turn = (int) flight.turns(time);
            List<Face> faces = flight.faces();
            die.tumble(faces.get(turn), faces.get(Math.min(turn + 1, faces.size() - 1)), flight.turns(time) - turn);
            die.moveTo(flight.place(time));
            die.setRotate(flight.angle(time));
            die.setScaleX(1 + 0.08 * height);
            die.setScaleY(1 + 0.08 * height);
            die.setViewOrder(-height);
        }
    }
}
