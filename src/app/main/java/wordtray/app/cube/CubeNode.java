package wordtray.app.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Affine;

/**
 * A solid die, centred on its own origin. Each side that can be seen is a flat picture under one affine transform. A
 * side is shaded by letting the darker body show through it, which needs no effect and no second picture.
 */
public final class CubeNode extends Group {
    private static final double DARKEST = 0.22;

    private final Polygon body = new Polygon();
    private final Polygon shadow = new Polygon();
    private final List<Node> pictures;
    private final List<Affine> placings = new ArrayList<>();
    private final double unit;

    /**
     * Takes a picture for each of the {@linkplain Cube#sides sides}.
     *
     * @param pictures each centred on its origin, and as wide and as tall as the unit
     * @param unit how long an edge of 1 is drawn
     */
    public CubeNode(List<Node> pictures, double unit) {
        this.pictures = pictures;
        this.unit = unit;
        body.getStyleClass().add("cube-body");
        shadow.getStyleClass().add("cube-shadow");
        getChildren().add(body);
        for (Node picture : pictures) {
            placings.add(new Affine());
            picture.getTransforms().addFirst(placings.getLast());
            getChildren().add(picture);
        }
    }

    /** It belongs in a layer beneath all the dice. */
    public Node shadow() {
        return shadow;
    }

    /** The height, from 0 to 1, moves the shadow away. */
    public void show(Cube cube, Point2D place, double height) {
        List<Double> outline = cube.outline().stream()
                .flatMap(corner -> Stream.of(unit * corner.getX(), unit * corner.getY()))
                .toList();
        body.getPoints().setAll(outline);
        shadow.getPoints().setAll(outline);
        setTranslateX(unit * place.getX());
        setTranslateY(unit * place.getY());
        shadow.setTranslateX(unit * (place.getX() + 0.02 + 0.07 * height));
        shadow.setTranslateY(unit * (place.getY() + 0.05 + 0.1 * height));
        List<Cube.Side> sides = cube.sides();
        for (int index = 0; index < sides.size(); index++) {
            lay(sides.get(index), pictures.get(index), placings.get(index));
        }
    }

    private void lay(Cube.Side side, Node picture, Affine placing) {
        picture.setVisible(side.isVisible());
        if (side.isVisible()) {
            Point2D centre = side.centre().multiply(unit);
            placing.setToTransform(
                    side.across().getX(),
                    side.down().getX(),
                    centre.getX(),
                    side.across().getY(),
                    side.down().getY(),
                    centre.getY());
            picture.setOpacity(DARKEST + (1 - DARKEST) * side.brightness());
        }
    }
}
