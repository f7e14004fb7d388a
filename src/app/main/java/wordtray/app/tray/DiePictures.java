package wordtray.app.tray;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.Bounds;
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
    private record Picture(Image image, Rectangle2D outline) {}

    private final Map<Face, Picture> resting = new HashMap<>();
    private final Map<Face, Picture> letters = new HashMap<>();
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
        return view(resting.computeIfAbsent(face, _ -> {
            Cell anywhere = new Cell(0, 0);
            DieNode model = new DieNode(anywhere, () -> anywhere, messages);
            model.show(face, false);
            return take(model, _ -> DieNode.OUTLINE, layer);
        }));
    }

    /** The letters alone, since the cost of turning a picture goes by its area. */
    Node letters(Face face, Group layer) {
        return view(letters.computeIfAbsent(face, _ -> take(DieSide.letters(face), DiePictures::around, layer)));
    }

    /** A clear margin keeps the edges of a picture smooth. */
    private static Rectangle2D around(Node node) {
        Bounds ink = node.getBoundsInParent();
        return new Rectangle2D(ink.getMinX() - 2, ink.getMinY() - 2, ink.getWidth() + 4, ink.getHeight() + 4);
    }

    private Picture take(Node model, Function<Node, Rectangle2D> outlineOf, Group layer) {
        layer.getChildren().add(model);
        model.applyCss();
        Rectangle2D outline = outlineOf.apply(model);
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                outline.getMinX() * scale,
                outline.getMinY() * scale,
                outline.getWidth() * scale,
                outline.getHeight() * scale));
        Image picture = model.snapshot(parameters, null);
        layer.getChildren().remove(model);
        return new Picture(picture, outline);
    }

    private static Node view(Picture picture) {
        Rectangle2D outline = picture.outline();
        ImageView view = new ImageView(picture.image());
        view.setX(outline.getMinX());
        view.setY(outline.getMinY());
        view.setFitWidth(outline.getWidth());
        view.setFitHeight(outline.getHeight());
        return view;
    }
}
