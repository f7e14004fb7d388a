package wordtray.app.pictures;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import wordtray.app.cube.Cube;
import wordtray.app.cube.CubeNode;
import wordtray.app.tray.DieSide;
import wordtray.core.board.Face;

/** Four solid dice in the air, which spell the first half of the game's name. */
public final class ThrownDice extends Drawing {
    /** Its sides in a cube's order, its place and its edge in hundreds of units, and its turns in degrees. */
    private record Pose(String sides, Point2D place, double edge, double tilt, double turn, double roll) {}

    private static final List<Pose> POSES = List.of(
            new Pose("wrtaey", new Point2D(0.85, 1.0), 0.92, 27, -26, 22),
            new Pose("onesti", new Point2D(2.45, 0.75), 0.78, -28, 24, -14),
            new Pose("rateso", new Point2D(2.0, 2.2), 1.0, 24, 30, -8),
            new Pose("dinela", new Point2D(3.55, 1.85), 0.78, 30, -27, 30));

    public ThrownDice() {
        super(430, 315);
        for (Pose pose : POSES) {
            CubeNode die = new CubeNode(
                    pose.sides()
                            .chars()
                            .<Node>mapToObj(letter -> DieSide.letters(new Face(Character.toString(letter))))
                            .toList(),
                    DieSide.SIZE);
            die.show(
                    Cube.of(pose.edge())
                            .turned(Rotate.X_AXIS, pose.tilt())
                            .turned(Rotate.Y_AXIS, pose.turn())
                            .turned(Rotate.Z_AXIS, pose.roll()),
                    pose.place(),
                    1);
            shapes().addFirst(die.shadow());
            shapes().add(die);
        }
    }
}
