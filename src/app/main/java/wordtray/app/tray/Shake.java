package wordtray.app.tray;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import wordtray.app.cube.Cube;
import wordtray.app.cube.CubeNode;
import wordtray.app.cube.Tumble;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;

/** The animation of a shake, which draws a {@link Tumble} of the dice that were rolled. */
final class Shake extends Transition {
    /** How long a die takes to settle in its well once it has landed. */
    private static final double SETTLING = 0.12;

    private static final double SECONDS = Tumble.LAST_LANDING + SETTLING;
    private static final double SWING = 7;

    /** A die is a cube until it lands, and a picture of itself at rest from then on. */
    private record Thrown(Tumble.Body body, CubeNode cube, Node well, Node resting) {}

    private final List<Thrown> dice = new ArrayList<>();
    private final TrayView tray;
    private final Roll roll;
    private final RandomGenerator random;
    private final Tumble tumble;
    private final Runnable onLanding;
    private boolean settled;

    Shake(TrayView tray, Roll roll, RandomGenerator random, Runnable onLanding) {
        this.tray = tray;
        this.roll = roll;
        this.random = random;
        this.tumble = new Tumble(roll.board(), random);
        this.onLanding = onLanding;
        setCycleDuration(javafx.util.Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
    }

    /** The face that was rolled, and then five more of the die's own. A die with fewer than six repeats some. */
    static List<Face> sides(Die die, Face rolled, RandomGenerator random) {
        List<Face> faces = new ArrayList<>(die.faces());
        faces.remove(rolled);
        Collections.shuffle(faces, random);
        faces.addFirst(rolled);
        return IntStream.range(0, Cube.SIDES)
                .mapToObj(side -> faces.get(side % faces.size()))
                .toList();
    }

    /** The tray must be in a window, since the dice are pictured in its style and at its size. */
    void begin() {
        if (!settled) {
            DiePictures pictures = DiePictures.of(tray.air());
            roll.board().cells().forEach(cell -> dice.add(die(cell, pictures)));
            Stream.<Function<Thrown, Node>>of(Thrown::well, die -> die.cube().shadow(), Thrown::resting, Thrown::cube)
                    .forEach(layer -> tray.air()
                            .getChildren()
                            .addAll(dice.stream().map(layer).toList()));
            interpolate(0);
            play();
        }
    }

    void settle() {
        settled = true;
        stop();
        tray.swingTo(Point2D.ZERO);
        tray.air().getChildren().clear();
    }

    @Override
    protected void interpolate(double share) {
        tumble.advanceTo(share * SECONDS);
        tray.swingTo(Tumble.swing(share * SECONDS).multiply(SWING));
        if (dice.stream().anyMatch(die -> die.cube().isVisible() && die.body().sinceLanding() >= 0)) {
            onLanding.run();
        }
        dice.forEach(Shake::draw);
    }

    private Thrown die(Cell cell, DiePictures pictures) {
        int index = roll.board().indexOf(cell);
        Face rolled = roll.board().face(cell);
        List<Node> sides = sides(roll.dice().get(index), rolled, random).stream()
                .map(face -> pictures.letters(face, tray.air()))
                .toList();
        Node well = DieNode.slab("die-well", 3);
        Node resting = pictures.resting(rolled, tray.air(), tray.messages());
        Stream.of(well, resting).forEach(node -> DieNode.move(node, Stroke.centreOf(cell)));
        return new Thrown(tumble.bodies().get(index), new CubeNode(sides, DieSide.SIZE), well, resting);
    }

    private static void draw(Thrown die) {
        Tumble.Body body = die.body();
        boolean landed = body.sinceLanding() >= 0;
        Stream.of(die.cube(), die.cube().shadow(), die.well()).forEach(node -> node.setVisible(!landed));
        die.resting().setVisible(landed);
        if (landed) {
            double size = 1 - 0.08 * Math.sin(Math.PI * Math.min(1, body.sinceLanding() / SETTLING));
            die.resting().setScaleX(size);
            die.resting().setScaleY(size);
        } else {
            die.cube().show(body.cube(), body.place(), body.height());
        }
    }
}
