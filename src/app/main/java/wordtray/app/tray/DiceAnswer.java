package wordtray.app.tray;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.scene.transform.Rotate;

/** How a word's dice answer. Those of a good word hop in turn, and those of a wrong one shake their heads. */
final class DiceAnswer extends Transition {
    private static final double SECONDS = 0.42;

    /** The part of the whole that one die's hop takes. */
    private static final double HOP = 0.55;

    private final List<DieNode> dice;
    private final boolean accepted;
    private final Rotate upright;

    DiceAnswer(List<DieNode> dice, boolean accepted, Rotate upright) {
        this.dice = dice;
        this.accepted = accepted;
        this.upright = upright;
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
    }

    /** Puts the dice back at once. */
    void end() {
        stop();
        interpolate(1);
    }

    @Override
    protected void interpolate(double time) {
        for (int step = 0; step < dice.size(); step++) {
            double hop = Math.clamp((time - (1 - HOP) * step / dice.size()) / HOP, 0, 1);
            double lift = accepted ? 4 * hop * (1 - hop) * Math.min(1.6, dice.size() / 4.0) : 0;
            double sway = accepted ? 0 : 7 * Math.sin(6 * Math.PI * time) * (1 - time);
            Point2D offset = upright.deltaTransform(sway, -6 * lift);
            DieNode die = dice.get(step);
            die.setLayoutX(offset.getX());
            die.setLayoutY(offset.getY());
            die.setScaleX(1 + 0.07 * lift);
            die.setScaleY(1 + 0.07 * lift);
        }
    }
}
