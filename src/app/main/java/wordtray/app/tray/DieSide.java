package wordtray.app.tray;

import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import wordtray.app.cube.CubeNode;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;

/** One side of a solid die, centred on its own origin and one {@linkplain DieNode#PITCH pitch} square. */
public final class DieSide extends Group {
    public static final double SIZE = DieNode.PITCH;

    public DieSide(Face face) {
        getChildren().addAll(CubeNode.square(SIZE), letters(face));
    }

    /** What is printed on a side, centred on its origin. */
    public static Text letters(Face face) {
        Text letters = new Text(face.label());
        letters.getStyleClass().add("side-letters");
        letters.pseudoClassStateChanged(PseudoClass.getPseudoClass("pair"), RuleSet.lengthOf(face.letters()) > 1);
        letters.layoutBoundsProperty().subscribe(bounds -> letters.setTranslateX(-bounds.getCenterX()));
        letters.setTextOrigin(VPos.CENTER);
        letters.setBoundsType(TextBoundsType.VISUAL);
        return letters;
    }
}
