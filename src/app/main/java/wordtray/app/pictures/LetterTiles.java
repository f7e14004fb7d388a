package wordtray.app.pictures;

import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import wordtray.app.controls.Labels;

/** A row of small dice. A capital is lit, and anything else is not. */
public final class LetterTiles extends HBox {
    public LetterTiles(@NamedArg("letters") String letters) {
        getStyleClass().add("letter-tiles");
        letters.codePoints().forEach(letter -> {
            Label tile = Labels.fixed(Character.toString(Character.toUpperCase(letter)), "letter-tile");
            tile.pseudoClassStateChanged(PseudoClass.getPseudoClass("traced"), Character.isUpperCase(letter));
            getChildren().add(tile);
        });
    }
}
