package wordtray.app.tray;

import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;

/** One side of a solid die, centred on its own origin and one {@linkplain DieNode#PITCH pitch} square. */
public final class DieSide extends Group {
    public static final double SIZE = DieNode.PITCH;

    /** A clear margin keeps the edges of its picture smooth. */
    static final Rectangle2D OUTLINE = new Rectangle2D(-SIZE / 2 - 2, -SIZE / 2 - 2, SIZE + 4, SIZE + 4);

    public DieSide(Face face) {
        Rectangle square = new Rectangle(-SIZE / 2 + 1, -SIZE / 2 + 1, SIZE - 2, SIZE - 2);
        square.getStyleClass().add("side-square");
        Text letters = new Text(-SIZE / 2, 0, face.label());
        letters.getStyleClass().add("side-letters");
        letters.pseudoClassStateChanged(PseudoClass.getPseudoClass("pair"), RuleSet.lengthOf(face.letters()) > 1);
        letters.setWrappingWidth(SIZE);
        letters.setTextAlignment(TextAlignment.CENTER);
        letters.setTextOrigin(VPos.CENTER);
        getChildren().addAll(square, letters);
    }
}
