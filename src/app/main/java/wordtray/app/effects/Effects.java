package wordtray.app.effects;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;

/**
 * What goes with an event besides its text: a sound, a flourish, or a line for a screen reader. None holds up input.
 */
public final class Effects {
    /** A major pentatonic scale in semitones, whose notes all sound well together. */
    private static final List<Integer> SCALE = List.of(0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24);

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
            Bounds bounds = layer.sceneToLocal(from.localToScene(from.getLayoutBounds()));
            boolean small = sound == Sound.LONG_WORD;
            new Confetti(layer, bounds, small ? 18 : 50, small ? 110 : 260, random).play();
        }
    }

    private void play(Sound sound, double pitch) {
        if (gain.getAsDouble() > 0) {
            speaker.play(new Speaker.Cue(sound, pitch, gain.getAsDouble()));
        }
    }
}
