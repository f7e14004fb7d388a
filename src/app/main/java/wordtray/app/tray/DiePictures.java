package wordtray.app.tray;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.text.Messages;

/**
 * Pictures of dice at one size. Turning a picture costs a fraction of what turning shapes and text does. A window keeps
 * them from shake to shake, since each costs a frame and a texture.
 */
final class DiePictures {
    private final Map<Face, Image> resting = new HashMap<>();
    private final Map<Face, Image> sides = new HashMap<>();
    private final double scale;

    private DiePictures(double scale) {
        this.scale = scale;
    }

    /** Those that suit the size at which a layer of a tray is drawn. */
    static DiePictures of(Group layer) {
        Scene scene = layer.getScene();
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        double scale =
                layer.getLocalToSceneTransform().getMxx() * scene.getWindow().getRenderScaleX();
        DiePictures kept =
                scene.getProperties().get(DiePictures.class) instanceof DiePictures earlier && earlier.scale == scale
                        ? earlier
                        : new DiePictures(scale);
        scene.getProperties().put(DiePictures.class, kept);
        return kept;
    }

    /** A die at rest. The layer lends the picture its style. */
    Node resting(Face face, Group layer, Messages messages) {
        return view(
                resting.computeIfAbsent(face, _ -> {
                    Cell anywhere = new Cell(0, 0);
                    DieNode model = new DieNode(anywhere, () -> anywhere, messages);
                    model.show(face);
                    return take(model, DieNode.OUTLINE, layer);
                }),
                DieNode.OUTLINE);
    }

    Node side(Face face, Group layer) {
        return view(sides.computeIfAbsent(face, _ -> take(new DieSide(face), DieSide.OUTLINE, layer)), DieSide.OUTLINE);
    }

    private Image take(Node model, Rectangle2D outline, Group layer) {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                outline.getMinX() * scale,
                outline.getMinY() * scale,
                outline.getWidth() * scale,
                outline.getHeight() * scale));
        layer.getChildren().add(model);
        Image picture = model.snapshot(parameters, null);
        layer.getChildren().remove(model);
        return picture;
    }

    private static Node view(Image picture, Rectangle2D outline) {
        ImageView view = new ImageView(picture);
        view.setX(outline.getMinX());
        view.setY(outline.getMinY());
        view.setFitWidth(outline.getWidth());
        view.setFitHeight(outline.getHeight());
        return view;
    }
}
