package wordtray.app.effects;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** A handful of paper thrown up from a line, which falls and fades. */
final class Confetti extends Transition {
    private static final double SECONDS = 1.1;
    private static final int COLOURS = 4;
    private static final double GRAVITY = 1.3;

    private final List<Piece> pieces;

    /** Its velocity is in pixels for the whole flight. */
    private record Piece(Rectangle paper, Point2D velocity, double spin, double fall) {}

    /** The pieces start across the middle of some bounds of the layer, and fly about as far as the reach. */
    Confetti(Group layer, Bounds from, int count, double reach, RandomGenerator random) {
        pieces = IntStream.range(0, count)
                .mapToObj(index -> {
                    double side = random.nextDouble(-1, 1);
                    Rectangle paper = new Rectangle(
                            from.getCenterX() + side * from.getWidth() / 3,
                            from.getCenterY(),
                            random.nextInt(8, 14),
                            7);
                    paper.getStyleClass().add("confetti-" + index % COLOURS);
                    Point2D velocity =
                            new Point2D(side / 2 + random.nextDouble(-0.3, 0.3), -random.nextDouble(0.6, 1.5));
                    return new Piece(paper, velocity.multiply(reach), random.nextDouble(-720, 720), GRAVITY * reach);
                })
                .toList();
        List<Rectangle> papers = pieces.stream().map(Piece::paper).toList();
        layer.getChildren().addAll(papers);
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
        setOnFinished(_ -> layer.getChildren().removeAll(papers));
    }

    @Override
    protected void interpolate(double time) {
        for (Piece piece : pieces) {
            piece.paper().setTranslateX(piece.velocity().getX() * time);
            piece.paper().setTranslateY(piece.velocity().getY() * time + piece.fall() * time * time);
            piece.paper().setRotate(piece.spin() * time);
            piece.paper().setOpacity(Math.min(1, 3 * (1 - time)));
        }
    }
}
