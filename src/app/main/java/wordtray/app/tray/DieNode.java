package wordtray.app.tray;

import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;

/**
 * One die at rest, centred on its own origin. Its depth is drawn with layered fills, because effects are too slow where
 * there is no graphics card.
 */
final class DieNode extends Group {
    /** The distance between two dice's centres, in the units that a tray is drawn in before it is scaled to fit. */
    static final double PITCH = 100;

    private static final double WIDTH = 86;
    private static final double HEIGHT = 81;
    private static final double DEPTH = 6;
    private static final double SHADOW = 3;

    /** What it covers. */
    static final Rectangle2D OUTLINE = new Rectangle2D(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT + DEPTH + SHADOW);

    private static final PseudoClass BLANK = PseudoClass.getPseudoClass("blank");
    private static final PseudoClass PAIR = PseudoClass.getPseudoClass("pair");

    private final Rectangle heat = slab("die-heat", 0);
    private final Text letters = new Text(-WIDTH / 2, 0, "");
    private final Text points = new Text(-WIDTH / 2, HEIGHT / 2 - 6, "");
    private final Circle ring = new Circle(31);

    DieNode() {
        getStyleClass().add("die");
        letters.getStyleClass().add("die-letters");
        letters.setWrappingWidth(WIDTH);
        letters.setTextAlignment(TextAlignment.CENTER);
        letters.setTextOrigin(VPos.CENTER);
        ring.getStyleClass().add("die-ring");
        points.getStyleClass().add("die-points");
        points.setWrappingWidth(WIDTH - 7);
        points.setTextAlignment(TextAlignment.RIGHT);
        getChildren()
                .addAll(
                        slab("die-shadow", DEPTH + SHADOW),
                        slab("die-side", DEPTH),
                        slab("die-face", 0),
                        heat,
                        letters,
                        ring,
                        points);
        heat.setVisible(false);
        setRinged(false);
    }

    void show(Face face) {
        letters.setText(face.label());
        letters.pseudoClassStateChanged(PAIR, RuleSet.lengthOf(face.letters()) > 1);
        pseudoClassStateChanged(BLANK, face.isBlank());
    }

    /** The die that a word starts on is ringed. */
    void setRinged(boolean ringed) {
        ring.setVisible(ringed);
    }

    /** Tints the die by a share from 0 to 1, and prints its number in a corner. */
    void shade(double share, String number) {
        heat.setOpacity(0.7 * share);
        heat.setVisible(share > 0);
        points.setText(number);
    }

    /** Places a node's origin over a point that is given in cells. */
    static void move(Node node, Point2D point) {
        node.setTranslateX(point.getX() * PITCH);
        node.setTranslateY(point.getY() * PITCH);
    }

    private static Rectangle slab(String style, double drop) {
        Rectangle slab = new Rectangle(-WIDTH / 2, -HEIGHT / 2 + drop, WIDTH, HEIGHT);
        slab.setArcWidth(32);
        slab.setArcHeight(32);
        slab.getStyleClass().add(style);
        return slab;
    }
}
