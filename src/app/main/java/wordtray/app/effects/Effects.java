package wordtray.app.effects;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;

/**
 * What goes with an event besides its text: a sound, a flourish, or a line for a screen reader. None holds up input.
 */
public final class Effects {
    /** A major pentatonic scale in semitones, whose notes all sound well together. */
    private static final List<Integer> SCALE = List.of(0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24);

    private static final javafx.util.Duration WOBBLE = javafx.util.Duration.millis(300);

    private final Announcer announcer = new Announcer();
    private final Group layer = new Group();
    private final RandomGenerator random = new SplittableRandom();
    private final Speaker speaker;
    private final DoubleSupplier gain;
    private final BooleanSupplier animated;

    public Effects(Speaker speaker, DoubleSupplier gain, BooleanSupplier animated) {
        this.speaker = speaker;
        this.gain = gain;
        this.animated = animated;
        layer.setId("effects");
        layer.setManaged(false);
        layer.setMouseTransparent(true);
    }

    /** Gives the root of the scene: the window's content, with the flourishes over it. Call it once. */
    public Parent around(Node content) {
        announcer.getChildren().addAll(content, layer);
        return announcer;
    }

    /** False if the player or the system asks for reduced motion. */
    public boolean isAnimated() {
        return animated.getAsBoolean();
    }

    public void play(Sound sound) {
        play(sound, 1);
    }

    /** A tick that rises with the length of a trace. */
    public void tick(int dice) {
        play(Sound.TICK, Math.pow(2, SCALE.get(Math.min(dice, SCALE.size()) - 1) / 12.0));
    }

    /** A die drops into its well. No two sound quite alike. */
    public void click() {
        play(Sound.CLICK, random.nextDouble(0.85, 1.2));
    }

    public void announce(String line) {
        announcer.say(line);
    }

    /** Plays a sound, and throws confetti from a node: a little for a word, and more for anything greater. */
    public void celebrate(Sound sound, Node from) {
        play(sound);
        if (isAnimated() && from.getScene() != null) {
            // The node may be yet to have its first frame.
            from.getScene().getRoot().applyCss();
            from.getScene().getRoot().layout();
            Bounds bounds = layer.sceneToLocal(from.localToScene(from.getLayoutBounds()));
            boolean small = sound == Sound.LONG_WORD;
            new Confetti(layer, bounds, small ? 18 : 50, small ? 110 : 260, random).play();
        }
    }

    /** Sends points from a place on the screen to a score, which jumps as they arrive. */
    public void fly(String points, boolean large, Point2D fromScreen, Node score) {
        if (isAnimated() && score.getScene() != null) {
            Bounds to = layer.sceneToLocal(score.localToScene(score.getLayoutBounds()));
            FlyingPoints flight = new FlyingPoints(
                    layer,
                    points,
                    layer.screenToLocal(fromScreen),
                    new Point2D(to.getCenterX(), to.getCenterY()),
                    large ? 1.6 : 1);
            flight.setOnFinished(_ -> jump(score));
            flight.play();
        }
    }

    /** Makes a node swell for a moment. */
    public void jump(Node node) {
        wobble(node.scaleXProperty(), 1, 1.22, 1);
        wobble(node.scaleYProperty(), 1, 1.22, 1);
    }

    public void shakeHead(Node node) {
        wobble(node.translateXProperty(), 0, -8, 6, -4, 2, 0);
    }

    private void wobble(DoubleProperty property, double... values) {
        if (isAnimated()) {
            Timeline wobble = new Timeline();
            for (int step = 0; step < values.length; step++) {
                wobble.getKeyFrames()
                        .add(new KeyFrame(
                                WOBBLE.multiply((double) step / (values.length - 1)),
                                new KeyValue(property, values[step])));
            }
            wobble.play();
        }
    }

    private void play(Sound sound, double pitch) {
        if (gain.getAsDouble() > 0) {
            speaker.play(new Speaker.Cue(sound, pitch, gain.getAsDouble()));
        }
    }
}
