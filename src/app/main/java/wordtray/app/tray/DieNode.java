package wordtray.app.tray;

import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.text.Messages;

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

    /** What it covers, and a clear margin that keeps the edges of its picture smooth. */
    static final Rectangle2D OUTLINE =
            new Rectangle2D(-WIDTH / 2 - 2, -HEIGHT / 2 - 2, WIDTH + 4, HEIGHT + DEPTH + SHADOW + 4);

    private static final PseudoClass BLANK = PseudoClass.getPseudoClass("blank");
    private static final PseudoClass TRACED = PseudoClass.getPseudoClass("traced");
    private static final PseudoClass PAIR = PseudoClass.getPseudoClass("pair");

    private final Text letters = new Text(-WIDTH / 2, 0, "");
    private final Text points = new Text(-WIDTH / 2, HEIGHT / 2 - 6, "");
    private final Circle ring = new Circle(31);

    private final Cell cell;
    private final Supplier<Cell> seen;
    private final Messages messages;
    private int step;

    /** The supplier says where its cell is seen now. */
    DieNode(Cell cell, Supplier<Cell> seen, Messages messages) {
        this.messages = messages;
        this.seen = seen;
        this.cell = cell;
        setAccessibleRole(AccessibleRole.BUTTON);
        setAccessibleRoleDescription(messages.get("die"));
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
                        letters,
                        ring,
                        points);

        setStep(0);
    }

    Cell cell() {
        return cell;
    }

    void show(Face face, boolean lowerCase) {
        letters.setText(lowerCase ? face.letters() : face.label());
        letters.pseudoClassStateChanged(PAIR, RuleSet.lengthOf(face.letters()) > 1);
        pseudoClassStateChanged(BLANK, face.isBlank());
    }

    /** Its place in the trace from 1, or 0 if it has none. The first is ringed. */
    void setStep(int place) {
        step = place;
        ring.setVisible(step == 1);
        pseudoClassStateChanged(TRACED, step > 0);
    }

    /** Prints a number in a corner. */
    void number(String number) {
        points.setText(number);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case TEXT -> spoken();
            case CHILDREN -> FXCollections.emptyObservableList();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            fireEvent(new ActionEvent());
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    private String spoken() {
        String face = letters.getText().isEmpty() ? messages.get("die.blank") : letters.getText();
        String place = messages.get(
                "die.spoken", face, seen.get().row() + 1, seen.get().column() + 1, step);
        return points.getText().isEmpty() ? place : messages.get("die.number", place, points.getText());
    }

    /** Places a node's origin over a point that is given in cells. */
    static void move(Node node, Point2D point) {
        node.setTranslateX(point.getX() * PITCH);
        node.setTranslateY(point.getY() * PITCH);
    }

    /** A shape of a die's size, some way below its face. */
    static Rectangle slab(String style, double drop) {
        Rectangle slab = new Rectangle(-WIDTH / 2, -HEIGHT / 2 + drop, WIDTH, HEIGHT);
        slab.setArcWidth(32);
        slab.setArcHeight(32);
        slab.getStyleClass().add(style);
        return slab;
    }
}
