package wordtray.app.tray;

import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import wordtray.core.board.Face;

/**
 * A die in the air, made of pictures of its faces. Turning a picture costs a fraction of what turning shapes and text
 * does, and is native code, which is as quick in the first frame as in the last.
 */
final class FlyingDie extends Group {
    private final Flight flight;
    private final Map<Face, Image> pictures;
    private final ImageView leaving = side();
    private final ImageView arriving = side();

    FlyingDie(Flight flight, Map<Face, Image> pictures) {
        this.flight = flight;
        this.pictures = pictures;
        getChildren().addAll(arriving, leaving);
    }

    /** Time runs from 0 to 1. */
    void flyTo(double time) {
        double height = flight.height(time);
        int turn = (int) flight.turns(time);
        List<Face> faces = flight.faces();
        leaving.setImage(pictures.get(faces.get(turn)));
        arriving.setImage(pictures.get(faces.get(Math.min(turn + 1, faces.size() - 1))));
        roll(flight.turns(time) - turn);
        DieNode.move(this, flight.place(time));
        setRotate(flight.angle(time));
        setScaleX(1 + 0.08 * height);
        setScaleY(1 + 0.08 * height);
        setViewOrder(-height);
    }

    /** Rolls forward from one face to the next, as the turn goes from 0 to 1. */
    private void roll(double turn) {
        double cosine = Math.cos(turn * Math.PI / 2);
        double sine = Math.sin(turn * Math.PI / 2);
        // A rounded die on its edge stands less tall than a cube would.
        double whole = Math.pow(cosine + sine, 0.3);
        double near = whole * cosine / (cosine + sine);
        double far = whole - near;
        // The faces overlap, which hides the upper one's shadow and the gap between their corners.
        double overlap = 0.25 * Math.min(near, far);
        squash(leaving, near, far / 2);
        squash(arriving, far + overlap, (overlap - near) / 2);
    }

    /** Both are shares of a die's height. */
    private static void squash(ImageView side, double height, double offset) {
        side.setVisible(height > 0.1);
        side.setScaleX(0.8 + 0.2 * Math.sqrt(height));
        side.setScaleY(height);
        side.setTranslateY(offset * DieNode.OUTLINE.getHeight());
    }

    private static ImageView side() {
        ImageView side = new ImageView();
        side.setX(DieNode.OUTLINE.getMinX());
        side.setY(DieNode.OUTLINE.getMinY());
        side.setFitWidth(DieNode.OUTLINE.getWidth());
        side.setFitHeight(DieNode.OUTLINE.getHeight());
        return side;
    }
}
