package wordtray.app.cube;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;

/**
 * A solid die, centred on its own origin. Each side that can be seen is a square and its mark, under one affine
 * transform. A side is shaded by letting the darker body show through it, which needs no effect.
 */
public final class CubeNode extends Group {
    private static final double DARKEST = 0.15;

    private record SideNode(Group whole, Node square, Affine placing) {}

    private final Polygon body = new Polygon();
    private final Polygon shadow = new Polygon();
    private final List<SideNode> sides;
    private final double unit;

    /**
     * Takes a mark for each of the {@linkplain Cube#sides sides}.
     *
     * @param marks each centred on its origin
     * @param unit how long an edge of 1 is drawn
     */
    public CubeNode(List<Node> marks, double unit) {
        this.unit = unit;
        this.sides = marks.stream().map(this::side).toList();
        body.getStyleClass().add("cube-body");
        shadow.getStyleClass().add("cube-shadow");
        getChildren().add(body);
        sides.forEach(side -> getChildren().add(side.whole()));
    }

    /** A blank side, centred on its origin. */
    public static Rectangle square(double size) {
        Rectangle square = new Rectangle(-size / 2 + 1, -size / 2 + 1, size - 2, size - 2);
        square.getStyleClass().add("side-square");
        return square;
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
        List<Cube.Side> turned = cube.sides();
        for (int index = 0; index < turned.size(); index++) {
            lay(turned.get(index), sides.get(index));
        }
    }

    private SideNode side(Node mark) {
        Node square = square(unit);
        SideNode side = new SideNode(new Group(square, mark), square, new Affine());
        side.whole().getTransforms().add(side.placing());
        return side;
    }

    private void lay(Cube.Side side, SideNode node) {
        node.whole().setVisible(side.isVisible());
        if (side.isVisible()) {
            Point2D centre = side.centre().multiply(unit);
            node.placing()
                    .setToTransform(
                            side.across().getX(),
                            side.down().getX(),
                            centre.getX(),
                            side.across().getY(),
                            side.down().getY(),
                            centre.getY());
            node.square().setOpacity(DARKEST + (1 - DARKEST) * side.brightness());
        }
    }
}
