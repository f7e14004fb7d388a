package wordtray.app.tray;

import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Rotate;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;

/**
 * One die, centred on its own origin. Its depth is drawn with layered fills, because effects are too slow where there
 * is no graphics card.
 */
final class DieNode extends Group {
    /** The distance between two dice's centres, in the units that a tray is drawn in before it is scaled to fit. */
    static final double PITCH = 100;

    private static final double WIDTH = 86;
    private static final double HEIGHT = 81;
    private static final double DEPTH = 6;

    private static final PseudoClass BLANK = PseudoClass.getPseudoClass("blank");

    private final Group body = new Group(slab("die-shadow", DEPTH + 3), slab("die-side", DEPTH));
    private final Side up = new Side();
    private final Side coming = new Side();
    private final Text points = new Text(-WIDTH / 2, HEIGHT / 2 - 6, "");
    private final Circle ring = new Circle(31);

    /** The transform undoes the tray's rotation. */
    DieNode(Rotate upright) {
        getTransforms().add(upright);
        getStyleClass().add("die");
        ring.getStyleClass().add("die-ring");
        getChildren().addAll(body, coming, up, ring, points);
        points.getStyleClass().add("die-points");
        points.setWrappingWidth(WIDTH - 7);
        points.setTextAlignment(TextAlignment.RIGHT);
        setRinged(false);
    }

    /** Lies still, with a face up. */
    void show(Face face) {
        tumble(face, face, 0);
    }

    /** Rolls forward from one face to the next, as the turn goes from 0 to 1. */
    void tumble(Face leaving, Face arriving, double turn) {
        double cosine = Math.cos(turn * Math.PI / 2);
        double sine = Math.sin(turn * Math.PI / 2);
        // A rounded die on its edge stands less tall than a cube would.
        double height = Math.pow(cosine + sine, 0.3);
        double near = height * cosine / (cosine + sine);
        double far = height - near;
        up.show(leaving, near, far * HEIGHT / 2);
        coming.show(arriving, far, -near * HEIGHT / 2);
        body.setScaleY(height);
        pseudoClassStateChanged(BLANK, turn == 0 && leaving.isBlank());
    }

    /** The die that a word starts on is ringed. */
    void setRinged(boolean ringed) {
        ring.setVisible(ringed);
    }

    /** Tints the die by a share from 0 to 1, and prints its number in a corner. */
    void shade(double share, String number) {
        up.heat.setOpacity(0.7 * share);
        up.heat.setVisible(share > 0);
        points.setText(number);
    }

    /** Places the die over a point that is given in cells. */
    void moveTo(Point2D point) {
        setTranslateX(point.getX() * PITCH);
        setTranslateY(point.getY() * PITCH);
    }

    private static Rectangle slab(String style, double drop) {
        Rectangle slab = new Rectangle(-WIDTH / 2, -HEIGHT / 2 + drop, WIDTH, HEIGHT);
        slab.setArcWidth(32);
        slab.setArcHeight(32);
        slab.getStyleClass().add(style);
        return slab;
    }

    private static final class Side extends Group {
        private static final PseudoClass PAIR = PseudoClass.getPseudoClass("pair");

        private final Text letters = new Text();
        private final Rectangle heat = slab("die-heat", 0);
        private final Rectangle shade = slab("die-side", 0);

        Side() {
            letters.getStyleClass().add("die-letters");
            letters.setWrappingWidth(WIDTH);
            letters.setTextAlignment(TextAlignment.CENTER);
            letters.setTextOrigin(VPos.CENTER);
            letters.setX(-WIDTH / 2);
            getChildren().addAll(slab("die-face", 0), heat, letters, shade);
            heat.setVisible(false);
        }

        void show(Face face, double height, double offset) {
            letters.setText(face.label());
            letters.pseudoClassStateChanged(PAIR, RuleSet.lengthOf(face.letters()) > 1);
            setVisible(height > 0.01);
            shade.setOpacity(Math.max(0, 0.7 - height));
            shade.setVisible(height < 0.7);
            setScaleX(0.7 + 0.3 * Math.sqrt(height));
            setScaleY(height);
            setTranslateY(offset);
        }
    }
}
