package wordtray.app.controls;

import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import wordtray.core.puzzle.Puzzle;

/** Three stars, of which those that were earned are filled. Whatever holds them must say so to a screen reader. */
public final class Stars extends HBox {
    public Stars(@NamedArg("earned") int earned) {
        getStyleClass().add("stars");
        IntStream.rangeClosed(1, Puzzle.STARS).forEach(place -> getChildren().add(star(place <= earned)));
    }

    static Region star(boolean earned) {
        Region star = new Region();
        star.getStyleClass().add("star-shape");
        star.pseudoClassStateChanged(PseudoClass.getPseudoClass("earned"), earned);
        return star;
    }
}
