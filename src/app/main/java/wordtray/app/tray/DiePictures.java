package wordtray.app.tray;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.text.Messages;

/** Pictures of dice at one size. A window keeps them from shake to shake, since each costs a frame and a texture. */
final class DiePictures {
    private final Map<Face, Image> pictures = new HashMap<>();
    private final double scale;

    private DiePictures(double scale) {
        this.scale = scale;
    }

    /**
     * Pictures of some faces, in the style and at the size that a layer of a tray would draw them. It empties the
     * layer.
     */
    static Map<Face, Image> of(Set<Face> faces, Group layer, Messages messages) {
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
        Cell anywhere = new Cell(0, 0);
        DieNode model = new DieNode(anywhere, () -> anywhere, messages);
        layer.getChildren().setAll(model);
        faces.forEach(face -> kept.pictures.computeIfAbsent(face, _ -> kept.take(model, face)));
        layer.getChildren().clear();
        return kept.pictures;
    }

    private Image take(DieNode model, Face face) {
        Rectangle2D outline = DieNode.OUTLINE;
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                outline.getMinX() * scale,
                outline.getMinY() * scale,
                outline.getWidth() * scale,
                outline.getHeight() * scale));
        model.show(face);
        return model.snapshot(parameters, null);
    }
}
