package wordtray.app.effects;

import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import wordtray.app.controls.Labels;

/** A word's points, which swell where it ended and fly to the score. */
final class FlyingPoints extends Transition {
    private static final double SECONDS = 0.75;

    /** The part of the whole that they stay where they began. */
    private static final double SWELLING = 0.3;

    private final Label points;
    private final Point2D from;
    private final Point2D to;
    private final double size;

    /** The ends are in the layer's own coordinates, and the size is 1 for a usual word. */
    FlyingPoints(Group layer, String text, Point2D from, Point2D to, double size) {
        this.points = Labels.of(text, "flying-points");
        this.from = from;
        this.to = to;
        this.size = size;
        points.setScaleX(0);
        layer.getChildren().add(points);
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
        statusProperty().subscribe((_, status) -> {
            if (status == Status.STOPPED) {
                layer.getChildren().remove(points);
            }
        });
    }

    @Override
    protected void interpolate(double time) {
        double flown = Math.pow(Math.max(0, (time - SWELLING) / (1 - SWELLING)), 2);
        double swollen = Math.sin(Math.PI / 2 * Math.min(1, time / SWELLING));
        Point2D at = from.interpolate(to, flown);
        points.setTranslateX(at.getX() - points.getWidth() / 2);
        points.setTranslateY(at.getY() - points.getHeight() / 2 - points.getHeight() * swollen * (1 - flown));
        points.setScaleX(swollen * (size + (0.6 - size) * flown));
        points.setScaleY(points.getScaleX());
    }
}
