package wordtray.app.reveal;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.scene.Group;
import javafx.scene.layout.BorderPane;
import wordtray.app.pictures.LetterTiles;

/** One word in tiles, which shrink if it is too long for the room. */
public final class WordTiles extends BorderPane {
    public WordTiles() {
        getStyleClass().add("word-tiles");
        setMinWidth(0);
    }

    void spell(String text) {
        LetterTiles tiles = new LetterTiles(text);
        NumberBinding scale = Bindings.min(1, widthProperty().divide(Bindings.max(1, tiles.widthProperty())));
        tiles.scaleXProperty().bind(scale);
        tiles.scaleYProperty().bind(scale);
        setLeft(new Group(tiles));
    }
}
